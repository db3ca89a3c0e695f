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

/**
 * For `npm install -g git+…`, an inner npm inherits -g. It sets aside the folder being installed,
 * SQLite driver and all, and links its temporary clone there. This puts the folder back.
 */
function undoLinkToClone() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const modules = join(env.npm_config_global_prefix, lib, 'node_modules');
  const installed = join(modules, env.npm_package_name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(process.cwd())) return;
  unlinkSync(installed);
  const setAside = readdirSync(modules).find((name) =>
    name.startsWith(`.${env.npm_package_name}-`),
  );
  if (setAside) renameSync(join(modules, setAside), installed);
  else mkdirSync(installed);
}

/** Runs npm on this checkout, whatever the outer npm was told. Standard output is `npm pack`'s. */
function npm(...args) {
  const outerSetting = /^npm_config_(global|location|omit|prefix|allow_scripts)$/i;
  const local = Object.fromEntries(
    Object.entries(env).filter(([name]) => !outerSetting.test(name)),
  );
  const { status } = spawnSync(process.execPath, [env.npm_execpath, ...args], {
    env: local,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const isGlobalInstallFromGit = env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true';
if (isGlobalInstallFromGit) undoLinkToClone();
if (!existsSync('node_modules/nx'))
  npm('ci', '--include=dev', '--ignore-scripts', '--global=false');
npm('run', 'build');
