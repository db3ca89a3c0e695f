/**
 * A symbol that identifies a `T` in a dependency injection container of any kind.
 * The `names` property does not exist at run time: it only carries `T` for the type checker.
 */
export type Identifier<T> = symbol & { readonly names?: T };

// `Symbol.for` gives the ESM build and the CommonJS build of this package the same symbols.
export const identifier = <T>(name: string): Identifier<T> => Symbol.for(`arbitro.${name}`);
