// What the app generator and the library generator have in common.
import { formatFiles, generateFiles, getProjects, updateJson } from '@nx/devkit';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { execSync } from 'node:child_process';
import { join } from 'node:path';

/** The options that both generators take. */
export interface ProjectOptions {
  readonly name: string;
  readonly skipInstall: boolean;
}

interface NewProject extends ProjectOptions {
  readonly kind: 'app' | 'library';
  /** The folders under libs/ that the new project imports. */
  readonly libraries: readonly string[];
  /** Further values for the templates of this kind of project. */
  readonly templateValues?: object;
}

/** Writes a project from its templates, and returns the step that installs it. */
export async function addProject(tree: Tree, project: NewProject): Promise<GeneratorCallback> {
  const { kind, name, libraries, templateValues, skipInstall } = project;
  const folder = `${kind === 'app' ? 'apps' : 'libs'}/${name}`;
  if (tree.exists(folder) || getProjects(tree).has(name))
    throw new Error(`There is a project named "${name}" already: choose another name.`);
  const values = { name, libraries, ...templateValues };
  for (const templates of ['project-files', `${kind}-files`])
    generateFiles(tree, join(tree.root, 'tools/src/generators', templates), folder, values);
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
