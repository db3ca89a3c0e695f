import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

export const fixture = (name) => JSON.parse(readFileSync(at(`release/${name}.json`), 'utf8'));

export const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

export function runCommand(command, input = '') {
  const [bin, ...args] = command.split(' ');
  const path = at(`../../dist/cli/${bin}.cjs`);
  return execFileSync(process.execPath, [path, ...args], { input, encoding: 'utf8' });
}
