import { scratchTree } from '../../test/scratch-tree.js';
import { describeLeftOut } from './left-out.js';

it('counts the files that are left out whole, and the other files that have a slow test', () => {
  const workspace = scratchTree({
    'apps/a/src/whole.sweep.spec.ts': 'it.sweep("counted once", () => {});',
    'apps/a/src/whole.sweep.live.spec.ts': '',
    'apps/a/node_modules/other/installed.sweep.spec.ts': '',
    'libs/b/src/plain.spec.ts': 'it.sweep("one", () => {});\nit.sweep("two", () => {});',
    'libs/b/src/table.spec.ts': '  it.sweep.each([1, 2])("row", () => {});',
    'libs/b/test/suite.ts': '(control ? it.sweep : it.skip)("chosen", () => {});',
    'tools/src/quick.spec.ts': '// This test needs no it.sweep.\nit("quick", () => {});',
  });
  expect(describeLeftOut(workspace)).toMatch(
    /^Left for the full run: 2 test files, the slow tests in 3 more, .* SWEEP=1 npm test$/,
  );
});
