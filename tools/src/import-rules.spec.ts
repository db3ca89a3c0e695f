// Runs the rules of dependency-cruiser.config.js on a small tree with one planted import for each.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const UNO = 'libs/domain-uno/src';
const CAPOCCIONE = 'libs/domain-capoccione/src';
const SHARED = 'libs/scores/src';

/** Each row has a rule, a file, and an import in that file which breaks the rule. */
const FORBIDDEN = [
  ['domain-uno-layer-typos', `${UNO}/typos.ts`, './game/b.js'],
  ['domain-uno-layer-game', `${UNO}/game/a.ts`, '../result.js'],
  ['domain-uno-layer-log', `${UNO}/result.ts`, './inference/b.js'],
  ['domain-uno-layer-inference', `${UNO}/inference/a.ts`, '../dealer/b.js'],
  ['domain-uno-layer-dealer', `${UNO}/dealer/a.ts`, '../bots/b.js'],
  ['domain-uno-layer-bots', `${UNO}/bots/deep/a.ts`, '../../simulator/b.js'],
  ['domain-uno-layer-simulator', `${UNO}/simulator/a.ts`, '../ports.js'],
  ['domain-uno-layer-rooms', `${UNO}/ports.ts`, './uno.js'],
  ['domain-uno-layer-use-cases', `${UNO}/library.ts`, './arena/b.js'],
  ['domain-uno-layer-arena', `${UNO}/arena/a.ts`, '../grading/b.js'],
  ['domain-uno-layer-grading', `${UNO}/grading/a.ts`, '../compat/b.js'],
  ['domain-uno-layer-compat', `${UNO}/compat/a.ts`, '../index.js'],
  ['domain-uno-layer-index', `${UNO}/index.ts`, './unlisted.js'],
  ['domain-capoccione-layer-result', `${CAPOCCIONE}/result.ts`, './game/b.js'],
  ['domain-capoccione-layer-game', `${CAPOCCIONE}/game/a.ts`, '../coach/b.js'],
  ['domain-capoccione-layer-coach', `${CAPOCCIONE}/coach/a.ts`, '../ports.js'],
  ['domain-capoccione-layer-ports', `${CAPOCCIONE}/ports.ts`, './use-cases/b.js'],
  ['domain-capoccione-layer-use-cases', `${CAPOCCIONE}/use-cases/a.ts`, '../steps/b.js'],
  ['domain-capoccione-layer-steps', `${CAPOCCIONE}/steps/a.ts`, '../grading/b.js'],
  ['domain-capoccione-layer-grading', `${CAPOCCIONE}/grading/a.ts`, '../index.js'],
  ['domain-capoccione-layer-index', `${CAPOCCIONE}/index.ts`, './unlisted.js'],
  ['only-index-imports-compat', `${UNO}/uno.ts`, './compat/b.js'],
  ['no-node-module-in-a-domain', `${UNO}/log/a.ts`, 'node:fs'],
  ['no-node-module-in-a-domain', `${CAPOCCIONE}/game/c.ts`, 'path'],
  ['no-testing-at-runtime', 'libs/adapters/src/memory/index.ts', '../testing/index.js'],
  ['no-testing-at-runtime', 'apps/api/src/a.ts', '@arbitro/adapters/testing'],
  ['no-testing-at-runtime', `${SHARED}/a.ts`, '@arbitro/adapters/testing'],
  ['no-cycles', 'apps/api/src/first.ts', './second.js'],
  ['no-missing-files', 'apps/api/src/c.ts', './missing.js'],
];

/** Each row has a file, and an import in that file which the rules allow. */
const ALLOWED = [
  [`${UNO}/index.ts`, './compat/b.js'],
  [`${UNO}/game/c.ts`, '../compat/upgrade-table.js'],
  [`${UNO}/dealer/c.ts`, '../game/b.js'],
  [`${UNO}/game/a.spec.ts`, '../index.js'],
];

const folder = mkdtempSync(join(tmpdir(), 'arbitro-imports-'));
let violations;

function append(file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text, { flag: 'a' });
}

const importedFile = (file, specifier) => join(dirname(file), specifier).replace(/js$/, 'ts');

/** Plants an import of a type alone, which is the easiest kind to miss, and the imported file. */
function plantImport(file, specifier) {
  append(file, `import type { A } from '${specifier}';\n`);
  if (specifier.startsWith('.')) append(importedFile(file, specifier), '');
}

const rulesBrokenBy = (file) =>
  violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

beforeAll(() => {
  for (const [, file, specifier] of FORBIDDEN) plantImport(file, specifier);
  for (const [file, specifier] of ALLOWED) plantImport(file, specifier);
  plantImport('apps/api/src/second.ts', './first.js');
  rmSync(join(folder, 'apps/api/src/missing.ts'));
  append('apps/api/src/orphan.ts', '');
  append(`${SHARED}/index.ts`, '');

  const config = join(ROOT, 'dependency-cruiser.config.js');
  const { stdout } = spawnSync(
    join(ROOT, 'node_modules/.bin/depcruise'),
    ['--config', config, '--output-type', 'json', 'apps', 'libs'],
    { cwd: folder, encoding: 'utf8' },
  );
  ({ violations } = JSON.parse(stdout).summary);
});
afterAll(() => rmSync(folder, { recursive: true }));

it.each(FORBIDDEN)('%s fails when %s imports %s', (rule, file) => {
  expect(rulesBrokenBy(file)).toContain(rule);
});

it.each(ALLOWED)('%s may import %s', (file, specifier) => {
  const target = importedFile(file, specifier);
  expect(violations.filter(({ from, to }) => from === file && to === target)).toEqual([]);
});

it('no-orphans fails on a file that has no link to any other', () => {
  expect(rulesBrokenBy('apps/api/src/orphan.ts')).toEqual(['no-orphans']);
});

it('no-unused-library-files fails only on a file that no entry point leads to', () => {
  expect(rulesBrokenBy(`${UNO}/dealer/c.ts`)).toEqual(['no-unused-library-files']);
  expect(rulesBrokenBy(`${UNO}/compat/b.ts`)).toEqual([]);
});

it("covers a team's library, which may consist of its entry point alone", () => {
  expect(rulesBrokenBy(`${SHARED}/a.ts`)).toContain('no-unused-library-files');
  expect(rulesBrokenBy(`${SHARED}/index.ts`)).toEqual([]);
});
