import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// `npm run` sets variables that describe this checkout. A user's install would not have them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)/i.test(name),
  ),
);

/** Runs a program and returns its standard output. If it fails, the error holds all its output. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(' ')} failed in ${cwd}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Packs a folder of the checkout, and returns the tarball's path. */
export function pack(folder: string, into: string): string {
  const json = run(folder, 'npm', 'pack', '--json', '--pack-destination', into);
  // npm 12 prints an object of tarballs, and earlier versions print an array.
  const [tarball] = Object.values(JSON.parse(json) as Record<string, { filename: string }>);
  return join(into, tarball!.filename);
}

export function createEmptyProject(folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

export function reportPassed(check: string): void {
  console.log(`ok: ${check}`);
}
