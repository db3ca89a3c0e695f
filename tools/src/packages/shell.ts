import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// `npm run` describes this checkout in variables, which must not reach a user's install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)/i.test(name),
  ),
);

/** Runs a program and gives its standard output. It shows its output only if it fails. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(' ')} failed in ${cwd}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Packs a folder of the checkout, and gives the tarball's path. */
export function pack(folder: string, into: string): string {
  // npm 12 gives an object, and earlier ones a list.
  const [{ filename }] = Object.values(
    JSON.parse(run(folder, 'npm', 'pack', '--json', '--pack-destination', into)) as object,
  ) as [{ filename: string }];
  return join(into, filename);
}

export function newProject(folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}
