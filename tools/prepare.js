// npm runs this after `npm ci`, before `npm pack` and on an install from git, to build the bins.
// It is plain JavaScript because it may have to install the build tools first.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const { env } = process;
const STDERR = 2;

/**
 * During `npm install -g git+…`, npm starts a second npm in a temporary clone, and that one inherits
 * -g. It renames the folder that is being installed, which holds the SQLite driver, and puts a link
 * to the clone in its place. This function removes the link and puts the folder back.
 */
function undoLinkToClone() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const modules = join(env.npm_config_global_prefix, lib, 'node_modules');
  const installed = join(modules, env.npm_package_name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(process.cwd())) return;
  unlinkSync(installed);
  const renamedFolder = readdirSync(modules).find((name) =>
    name.startsWith(`.${env.npm_package_name}-`),
  );
  if (renamedFolder) renameSync(join(modules, renamedFolder), installed);
  else mkdirSync(installed);
}

/**
 * Runs npm on this checkout, without the settings that the outer npm was given. All output goes to
 * standard error, because `npm pack --json` needs standard output for itself.
 */
function runNpm(...args) {
  const outerSetting = /^npm_config_(global|location|omit|prefix|allow_scripts)$/i;
  const localEnv = Object.fromEntries(
    Object.entries(env).filter(([name]) => !outerSetting.test(name)),
  );
  const { status } = spawnSync(process.execPath, [env.npm_execpath, ...args], {
    env: localEnv,
    stdio: ['ignore', STDERR, STDERR],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// npm sets _PACOTE_NO_PREPARE_ while it prepares a package from git.
const isGlobalInstallFromGit = env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true';
if (isGlobalInstallFromGit) undoLinkToClone();
if (!existsSync('node_modules/nx'))
  runNpm('ci', '--include=dev', '--ignore-scripts', '--global=false');
// Only what the three commands need is built, so an error in a team's app fails nobody's install.
runNpm('run', 'build:commands');
