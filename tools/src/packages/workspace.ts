// Makes a copy of this workspace, in which the checks can run Nx as a team would.
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { run } from './shell.js';

const isSource = (path: string): boolean =>
  !/^(node_modules|dist|out-tsc|coverage|tmp|\.nx|\.git)$/.test(basename(path));

/**
 * Links the installed packages into the copy. The workspace's own packages are relative links already.
 * Those links are copied as they are, so that they lead to the copy's projects.
 */
function linkPackages(folder: string, copy: string): void {
  const from = resolve(folder, 'node_modules');
  const to = join(copy, folder, 'node_modules');
  if (!existsSync(from)) return;
  mkdirSync(to);
  const names = readdirSync(from).filter((name) => name === '.bin' || !name.startsWith('.'));
  for (const name of names) {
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
  run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Start');
  for (const folder of ['.', ...readdirSync('apps').map((app) => `apps/${app}`)])
    linkPackages(folder, copy);
}
