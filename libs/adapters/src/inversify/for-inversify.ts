import type { ServiceIdentifier } from 'inversify';
import type { Identifier } from '../identifiers/identifier.js';

/**
 * The same identifiers, retyped so that Inversify can infer what `bind` takes and `get` returns.
 */
export type ForInversify<Identifiers> = {
  readonly [Name in keyof Identifiers]: Identifiers[Name] extends Identifier<infer T>
    ? ServiceIdentifier<T>
    : never;
};
