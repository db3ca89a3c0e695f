// An Nx plugin that gives each team's project the named input `importedProjects`.
//
// Nx sees that an Uno app depends on the adapters, and that the adapters depend on both domains. With
// Nx's usual input, `^production`, a change in Capoccione would therefore build and test the app
// again. `importedProjects` holds only the projects that the app's imports really lead to. In
// nx.json, the targets of every project with the tag `owner:team` use it instead of `^production`.
import type { CreateNodes, ProjectConfiguration } from '@nx/devkit';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findImportedProjects } from './imported-projects.js';

/** The apps that release 1.1.0 generated name these inputs, and Nx refuses an unknown name. */
const INPUTS_OF_OLDER_APPS = {
  productionButUno: ['production'],
  productionButCapoccione: ['production'],
};

/** The files of a project that can affect the projects that import it: not its tests or its docs. */
const productionFilesOf = (folder: string): string[] => [
  `{workspaceRoot}/${folder}/**/*`,
  `!{workspaceRoot}/${folder}/**/*.{spec.ts,snap}`,
  `!{workspaceRoot}/${folder}/test/**/*`,
  `!{workspaceRoot}/${folder}/{*.md,public-api.txt,jest.config.js}`,
];

function namedInputsOf(workspaceRoot: string, folder: string): ProjectConfiguration['namedInputs'] {
  const settings = readFileSync(join(workspaceRoot, folder, 'project.json'), 'utf8');
  // project.json may have comments, so the tag is searched for as text.
  if (!settings.includes('"owner:team"')) return INPUTS_OF_OLDER_APPS;
  const imported = findImportedProjects(workspaceRoot, folder);
  return { ...INPUTS_OF_OLDER_APPS, importedProjects: imported.flatMap(productionFilesOf) };
}

/** Nx calls this at the start of every command, so the input always matches the current imports. */
export const createNodes: CreateNodes = [
  '{apps,libs}/*/project.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const folder = dirname(file);
      return [
        file,
        { projects: { [folder]: { namedInputs: namedInputsOf(workspaceRoot, folder) } } },
      ];
    }),
];
