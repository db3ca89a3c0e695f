import { createUno, type HouseRule, type Uno } from '@arbitro/domain-uno';
import { readFileSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { IoError, withIoError } from '../text/io-error.js';
import { toLoadError } from './load-error.js';

/**
 * The function `(url) => import(url)`. The caller supplies it, from a file where no bundler or
 * compiler turns `import` into `require`.
 */
export type ImportModule = (url: string) => Promise<unknown>;

interface ModuleExports {
  readonly default?: unknown;
  readonly __esModule?: boolean;
}

/**
 * If a module awaits a promise that never settles, Node exits without a message. This rejects
 * instead.
 */
function rejectIfStuck<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const onStuck = (): void => reject(new Error('it awaits something that never comes'));
    process.once('beforeExit', onStuck);
    void loading.then(resolve, reject).finally(() => process.off('beforeExit', onStuck));
  });
}

function defaultExportOf(exports: ModuleExports): unknown {
  const value = exports.default as ModuleExports | undefined;
  // TypeScript and Babel compile `export default` to a `default` field in the CommonJS exports.
  return value?.__esModule ? value.default : value;
}

/**
 * Runs a user's ES or CommonJS module as trusted code, and returns its default export.
 * If that fails, it throws an IoError that names the file and the cause in one line.
 */
export async function loadDefaultExport(
  path: string,
  importModule: ImportModule,
): Promise<unknown> {
  const source = withIoError(path, () => readFileSync(path));
  const realPath = withIoError(path, () => realpathSync(path));
  const loading = importModule(pathToFileURL(realPath).href);
  const exports = await rejectIfStuck(loading).catch((thrown: unknown) => {
    throw toLoadError({ path, realPath, source }, thrown);
  });
  const value = defaultExportOf(exports as ModuleExports);
  if (value === undefined) throw new IoError(path, 'the module has no default export');
  return value;
}

/**
 * Calls `createUno` with the list of rules that a module exports by default.
 * It throws an IoError if the module fails to load, or if one of its rules is not valid.
 */
export async function loadUnoRules(path: string, importModule: ImportModule): Promise<Uno<string>> {
  const rules = await loadDefaultExport(path, importModule);
  if (!Array.isArray(rules))
    throw new IoError(path, 'expected a list of rules as the default export: [{ name, summary }]');
  return withIoError(path, () => createUno({ rules: [...(rules as HouseRule[])] }));
}
