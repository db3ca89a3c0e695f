/** The bundler replaces this name with the version in the root package.json. */
declare const ARBITRO_VERSION: string | undefined;

export const VERSION = typeof ARBITRO_VERSION === 'string' ? ARBITRO_VERSION : 'unbundled';
