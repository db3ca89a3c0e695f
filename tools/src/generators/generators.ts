import { readJson } from '@nx/devkit';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { addProject, type ProjectOptions } from './add-project.js';

interface AppOptions extends ProjectOptions {
  readonly domain: 'uno' | 'capoccione' | 'both';
}

/** Adds a team's app to the workspace: `nx generate @arbitro/tools:app NAME` */
export function addApp(tree: Tree, { domain, ...options }: AppOptions): Promise<GeneratorCallback> {
  const domains = domain === 'both' ? ['capoccione', 'uno'] : [domain];
  return addProject(tree, {
    ...options,
    kind: 'app',
    libraries: [...domains.map((name) => `domain-${name}`).reverse(), 'adapters'],
    templateValues: {
      domains,
      usesUno: domains.includes('uno'),
      usesCapoccione: domains.includes('capoccione'),
      // An app on one domain imports its adapters from that game's entry point, so that it does not
      // depend on the other domain.
      onlyDomain: domain === 'both' ? undefined : domain,
      // The new app uses the same version of each package as the rest of the workspace.
      versions: readJson(tree, 'apps/cli/package.json').dependencies,
    },
  });
}

/** Adds a library that teams' apps can share: `nx generate @arbitro/tools:library NAME` */
export function addLibrary(tree: Tree, options: ProjectOptions): Promise<GeneratorCallback> {
  return addProject(tree, { ...options, kind: 'library', libraries: [] });
}
