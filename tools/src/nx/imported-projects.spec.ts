import { scratchTree } from '../../test/scratch-tree.js';
import { findImportedProjects } from './imported-projects.js';

const LIBRARIES = {
  'libs/uno/package.json': '{ "name": "@x/uno" }',
  'libs/uno/src/index.ts': '',
  'libs/uno-extras/package.json': '{ "name": "@x/uno-extras" }',
  'libs/uno-extras/src/index.ts': '',
  'libs/pegs/package.json': '{ "name": "@x/pegs" }',
  'libs/pegs/src/index.ts': '',
  'libs/shared/package.json': '{ "name": "@team/shared" }',
  'libs/shared/src/index.ts': "export * from './words.js';",
  'libs/shared/src/words.ts': "import './index.js';",
  'libs/shared/src/words.spec.ts': "import '@x/pegs';",
  'libs/shared/src/uno/index.ts': "export type { Card } from '@x/uno';",
};
const EVERY_LIBRARY = ['pegs', 'shared', 'uno', 'uno-extras'];

function librariesImportedBy(code, file = 'src/app.ts') {
  const app = { 'apps/app/package.json': '{ "name": "app" }', [`apps/app/${file}`]: code };
  const folders = findImportedProjects(scratchTree({ ...LIBRARIES, ...app }), 'apps/app');
  return folders.map((folder) => folder.replace('libs/', ''));
}

it.each([
  ["import 'node:fs'; import 'inversify';", []],
  ["import '@x/uno-extras';", ['uno-extras']],
  ["import '@team/shared';", ['shared']],
  ["import '@team/shared/uno';", ['shared', 'uno']],
  ["await import('@x/pegs');", ['pegs']],
  ["require('@x/pegs');", ['pegs']],
  ["import '../../../libs/pegs/src/index.js';", ['pegs']],
])('%s leads to %j', (code, libraries) => {
  expect(librariesImportedBy(code)).toEqual(libraries);
});

it("follows the imports of the project's own tests", () => {
  expect(librariesImportedBy("import '@x/pegs';", 'test/fakes.ts')).toEqual(['pegs']);
});

it.each(['./missing.js', '#alias', '@team/shared/missing'])(
  'counts every library when it cannot follow %s',
  (specifier) => {
    expect(librariesImportedBy(`import '${specifier}';`)).toEqual(EVERY_LIBRARY);
  },
);
