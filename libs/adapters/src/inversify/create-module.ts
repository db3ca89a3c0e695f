import { Container, ContainerModule, type ContainerModuleLoadOptions } from 'inversify';

// package.json accepts any version of Inversify, so that an app which never loads this file can
// keep an old one. The version is checked here instead: version 7 removed `createChild`.
if ('createChild' in Container.prototype)
  throw new Error('@arbitro/adapters/inversify needs inversify 7 or later');

/** Every module is created through this function, so that none of them skips the version check. */
export const createModule = (
  load: (options: ContainerModuleLoadOptions) => void,
): ContainerModule => new ContainerModule(load);
