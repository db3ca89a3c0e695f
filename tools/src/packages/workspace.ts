// Makes a copy of this workspace, in which the checks can run Nx as a team would.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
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

/** Runs Nx in the copy, and returns its output. */
export const nx = (copy: string, args: string): string =>
  run(copy, 'node_modules/.bin/nx', ...args.split(' '));

/** Runs Nx, and returns the ids of the cacheable tasks that did not come from the cache. */
export function runAndListCacheMisses(copy: string, args: string): string[] {
  nx(copy, args);
  const { tasks } = JSON.parse(readFileSync(join(copy, '.nx/cache/run.json'), 'utf8')) as {
    tasks: { taskId: string; cacheStatus: string }[];
  };
  return tasks
    .filter(({ taskId, cacheStatus }) => cacheStatus === 'cache-miss' && taskId !== 'tools:prune')
    .map(({ taskId }) => taskId)
    .sort();
}

/** Returns the ids of the tasks that `nx affected` would run for a changed file. Nothing is run. */
export function listAffectedTasks(copy: string, targets: string, file: string): string[] {
  const graph = nx(copy, `affected -t ${targets} --files ${file} --graph stdout`);
  return Object.keys((JSON.parse(graph) as { tasks: { tasks: object } }).tasks.tasks).sort();
}

/** Adds a line to a file of the copy. The file and its folder are created if they are missing. */
export function appendLine(copy: string, file: string, line: string): void {
  mkdirSync(dirname(join(copy, file)), { recursive: true });
  appendFileSync(join(copy, file), `${line}\n`);
}
