// What the wiring of both games needs of Inversify.
import { Container, ContainerModule } from 'inversify';
import type { ContainerModuleLoadOptions, ServiceIdentifier } from 'inversify';
import type { Identifier } from '../identifiers/identifier.js';

// The peer's range is open, for apps that never load this file. Version 7 dropped this method.
if ('createChild' in Container.prototype)
  throw new Error('@arbitro/adapters/inversify needs inversify 7 or later');

/** The same symbols, with the types that Inversify infers from. */
export type Typed<Symbols> = {
  readonly [Name in keyof Symbols]: Symbols[Name] extends Identifier<infer T>
    ? ServiceIdentifier<T>
    : never;
};

export const newModule = (load: (options: ContainerModuleLoadOptions) => void): ContainerModule =>
  new ContainerModule(load);
