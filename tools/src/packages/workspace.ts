// A copy of this workspace, in which Nx can be run as a team would run it.
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { run } from './shell.js';

const isSource = (path: string): boolean =>
  !/^(node_modules|dist|out-tsc|coverage|tmp|\.nx|\.git)$/.test(basename(path));

/** Shares the installed packages, but for the workspace's own, whose relative links lead into the copy. */
function linkPackages(folder: string, copy: string): void {
  const [from, to] = [resolve(folder, 'node_modules'), join(copy, folder, 'node_modules')];
  if (!existsSync(from)) return;
  mkdirSync(to);
  for (const name of readdirSync(from).filter((each) => !/^\.(?!bin)/.test(each))) {
    if (name === '@arbitro')
      cpSync(join(from, name), join(to, name), { recursive: true, verbatimSymlinks: true });
    else symlinkSync(join(from, name), join(to, name));
  }
}

export function copyWorkspace(copy: string): void {
  for (const name of readdirSync('.'))
    cpSync(name, join(copy, name), { recursive: true, filter: isSource });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  run(copy, 'git', 'init', '-q');
  run(copy, 'git', 'add', '-A');
  run(copy, 'git', ...settings.flatMap((each) => ['-c', each]), 'commit', '-qm', 'Start');
  for (const folder of ['.', ...readdirSync('apps').map((app) => `apps/${app}`)])
    linkPackages(folder, copy);
}
