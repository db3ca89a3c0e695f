import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

export const fixture = (name) =>
  JSON.parse(readFileSync(`${ROOT}tools/test/release/${name}.json`, 'utf8'));

export const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Runs a built command in the repository's root, and returns its standard output. */
export function runCommand(command, input = '', { exitCode = 0 } = {}) {
  const [bin, ...args] = command.split(' ');
  const options = { cwd: ROOT, input, encoding: 'utf8' };
  const result = spawnSync(process.execPath, [`dist/cli/${bin}.cjs`, ...args], options);
  if (result.status !== exitCode)
    throw new Error(`${command} exited with ${result.status}: ${result.stderr}`);
  return result.stdout;
}
