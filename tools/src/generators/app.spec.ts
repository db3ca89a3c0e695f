import { execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const copy = mkdtempSync(join(tmpdir(), 'arbitro-'));
const APPS = { one: 'uno', two: 'capoccione', three: 'both' };

// The outer Nx and npm describe this checkout in variables.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(nx_|npm_|node_options|force_color|jest)/i.test(name),
  ),
);
function run(command) {
  try {
    return execSync(command, { cwd: copy, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}
const nx = (args) => run(`node_modules/.bin/nx ${args}`);
const affected = (args) => JSON.parse(nx(`show projects --affected --json ${args}`)).sort();

/** Shares the installed packages, but for the workspace's own, whose relative links lead into the copy. */
function linkPackages(folder) {
  const [from, to] = [root, copy].map((base) => join(base, folder, 'node_modules'));
  if (!existsSync(from)) return;
  mkdirSync(to);
  for (const name of readdirSync(from).filter((each) => !/^\.(?!bin)/.test(each))) {
    if (name === '@arbitro')
      cpSync(join(from, name), join(to, name), { recursive: true, verbatimSymlinks: true });
    else symlinkSync(join(from, name), join(to, name));
  }
}

beforeAll(() => {
  const filter = (path) =>
    !/^(node_modules|dist|out-tsc|coverage|tmp|\.nx|\.git)$/.test(basename(path));
  for (const name of readdirSync(root))
    cpSync(join(root, name), join(copy, name), { recursive: true, filter });
  run(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Start',
  );
  for (const folder of ['.', ...readdirSync(join(copy, 'apps')).map((app) => `apps/${app}`)])
    linkPackages(folder);
  for (const [name, domain] of Object.entries(APPS))
    nx(`generate @arbitro/tools:app ${name} --domain ${domain} --skipInstall`);
  run('npm install --package-lock-only --ignore-scripts --offline');
}, 300_000);
afterAll(() => rmSync(copy, { recursive: true, force: true }));

it('adds apps that pass their lint, build and test, and run', () => {
  nx('sync:check');
  run('node_modules/.bin/prettier --check apps/one apps/two apps/three tsconfig.json');
  nx(`run-many -t lint build test -p ${Object.keys(APPS)}`);
  expect(nx('start three')).toMatch(/Capoccione: .*\nUno: \w+ is to play/);
}, 600_000);

it('marks no other project as affected', () => {
  expect(run('git status --short')).toContain('package-lock.json');
  expect(affected('--base HEAD')).toEqual(['one', 'three', 'two']);
});

it('refuses a name that is taken', () => {
  expect(() => nx('generate @arbitro/tools:app adapters --skipInstall')).toThrow(
    'choose another name',
  );
});

it.each(['postgres', 'with-postgres'])(
  'marks the live tests that use %s.ts, and no domain',
  (helper) => {
    const projects = affected(`--files tools/src/${helper}.ts`);
    expect(projects).toEqual(expect.arrayContaining(['adapters', 'api']));
    expect(projects).not.toContain('domain-uno');
  },
);
