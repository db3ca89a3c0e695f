/** A symbol that names a `T` in any container. The property is only for the type checker. */
export type Identifier<T> = symbol & { readonly names?: T };

// Registered symbols are the same in the ESM and the CommonJS build.
export const identifier = <T>(name: string): Identifier<T> => Symbol.for(`arbitro.${name}`);
