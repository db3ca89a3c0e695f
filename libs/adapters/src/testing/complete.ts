/**
 * A value in which every field is set, at every depth: none is missing, and none is null.
 * When a stored type gains a field, a test value of this type stops compiling until it has it too.
 */
export type Complete<T> = T extends object
  ? { readonly [Key in keyof T]-?: Complete<NonNullable<T[Key]>> }
  : T;
