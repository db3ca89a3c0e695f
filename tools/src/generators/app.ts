import { formatFiles, generateFiles, getProjects, readJson, updateJson } from '@nx/devkit';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { execSync } from 'node:child_process';
import { join } from 'node:path';

interface Options {
  readonly name: string;
  readonly domain: 'uno' | 'capoccione' | 'both';
  readonly skipInstall: boolean;
}

const UNUSED_DOMAIN = { uno: 'capoccione', capoccione: 'uno', both: undefined };

/** Adds a team's app to the workspace: `nx generate @arbitro/tools:app NAME` */
export async function addApp(
  tree: Tree,
  { name, domain, skipInstall }: Options,
): Promise<GeneratorCallback> {
  const folder = `apps/${name}`;
  if (tree.exists(folder) || getProjects(tree).has(name))
    throw new Error(`There is a project named "${name}" already: choose another name.`);
  const domains = domain === 'both' ? ['capoccione', 'uno'] : [domain];
  generateFiles(tree, join(tree.root, 'tools/src/generators/app-files'), folder, {
    name,
    domains,
    usesUno: domains.includes('uno'),
    usesCapoccione: domains.includes('capoccione'),
    // An app on one domain imports its adapters from that game's entry point, so that it does not
    // depend on the unused domain.
    unusedDomain: UNUSED_DOMAIN[domain],
    // The new app uses the same version of each package as the rest of the workspace.
    versions: readJson(tree, 'apps/cli/package.json').dependencies,
  });
  updateJson(tree, 'tsconfig.json', (root) => ({
    ...root,
    references: [...root.references, { path: `./${folder}` }],
  }));
  await formatFiles(tree);
  return () => {
    if (!skipInstall)
      execSync('npm install --ignore-scripts', { cwd: tree.root, stdio: 'inherit' });
  };
}
