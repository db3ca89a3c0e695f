import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

it.each([
  ['uno', 'capoccione', /^$/],
  ['capoccione', 'uno', /^$/],
  ['inversify', 'uno', /^[\da-f]{64}\n$/],
])('from the entry point /%s, the fingerprint of %s is %s', (entry, domain, fingerprint) => {
  const args = ['tools/src/if-reached.ts', `libs/adapters/src/${entry}`, `libs/domain-${domain}`];
  expect(`${execFileSync(process.execPath, ['--import', 'tsx', ...args], { cwd })}`).toMatch(
    fingerprint,
  );
});
