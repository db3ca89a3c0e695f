import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

function fingerprintFor(entryPoint, domain) {
  const folders = [`libs/adapters/src/${entryPoint}`, `libs/domain-${domain}`];
  const args = ['--import', 'tsx', 'tools/src/if-reached.ts', ...folders];
  return execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

it("prints nothing for one game's entry point and the other game's domain", () => {
  expect(fingerprintFor('uno', 'capoccione')).toBe('');
  expect(fingerprintFor('capoccione', 'uno')).toBe('');
});

it('prints a fingerprint for an entry point that imports the domain', () => {
  expect(fingerprintFor('inversify', 'uno')).toMatch(/^[\da-f]{64}\n$/);
});
