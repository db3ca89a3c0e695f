import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { scratchTree, writeFiles } from '../test/scratch-tree.js';

const SCRIPT = fileURLToPath(new URL('../../.ci/needs-package-check', import.meta.url));
const GIT_SETTINGS = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];

/** Commits a change to these files, and returns the versions of Node that would check packages. */
function nodesThatCheck(changedFiles, since = 'HEAD~') {
  const cwd = scratchTree({});
  const git = (...args) =>
    execFileSync('git', [...GIT_SETTINGS.flatMap((setting) => ['-c', setting]), ...args], { cwd });
  git('init', '-q');
  git('commit', '-qm', 'Start', '--allow-empty');
  writeFiles(cwd, Object.fromEntries(changedFiles.map((file) => [file, ''])));
  git('add', '-A');
  git('commit', '-qm', 'Change');
  return ['20', '24'].filter(
    (node) => spawnSync('bash', [SCRIPT, since, node], { cwd }).status === 0,
  );
}

it.each([
  [['README.md', 'docs/upgrading.md'], []],
  [['docs/reference/libraries.md'], ['20']],
  [
    ['docs/upgrading.md', 'examples/bot.py'],
    ['20', '24'],
  ],
])('after a change in %j, CI checks the packages on Node %j', (files, nodes) => {
  expect(nodesThatCheck(files)).toEqual(nodes);
});

it.each(['', '0'.repeat(40)])('CI checks the packages if the base commit is "%s"', (since) => {
  expect(nodesThatCheck(['README.md'], since)).toEqual(['20', '24']);
});
