import { createUno, type HouseRule, type Uno } from '@arbitro/domain-uno';
import { readFileSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { IoError } from '../text/io-error.js';

/** `(url) => import(url)`, written where no bundler or compiler turns it into `require`. */
export type ImportModule = (url: string) => Promise<unknown>;

interface Exports {
  readonly default?: unknown;
  readonly __esModule?: boolean;
}

/** A stack names an ES module by its URL, and a CommonJS one by its path. */
function lineIn(stack: string, file: string): string | undefined {
  const after = stack.split(`${pathToFileURL(file).href}:`)[1] ?? stack.split(`${file}:`)[1];
  return after?.match(/^\d+/)?.[0];
}

/** Node tells the line of an ES module's syntax error to nobody but the terminal. */
function checkAsModule(source: Buffer): { isValid: boolean; line?: string } {
  const { status, stderr } = process
    .getBuiltinModule('node:child_process')
    .spawnSync(process.execPath, ['--input-type=module', '--check'], { input: source });
  return { isValid: status === 0, line: /^\[stdin\]:(\d+)/m.exec(`${stderr}`)?.[1] };
}

function failure(path: string, file: string, source: Buffer, thrown: unknown): IoError {
  const { name, message = String(thrown), stack = '' } = Object(thrown) as Partial<Error>;
  const cause = `${message}`.split('\n')[0]!;
  const at = (line?: string): string => (line ? `${path}:${line}` : path);
  const line = lineIn(stack, file);
  const check = name === 'SyntaxError' ? checkAsModule(source) : undefined;
  if (check && !check.isValid) return new IoError(at(line ?? check.line), `syntax error: ${cause}`);
  const isTakenForCommonJs = check && /token 'export'|import statement outside/.test(cause);
  const hint = isTakenForCommonJs ? '; an ES module here needs a name that ends in .mjs' : '';
  return new IoError(at(line), `the module failed to load: ${cause}${hint}`);
}

/** A module that awaits what never comes would end the process in silence. */
function unlessStuck<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('it awaits something that never comes'));
    process.once('beforeExit', giveUp);
    void loading.then(resolve, reject).finally(() => process.off('beforeExit', giveUp));
  });
}

/**
 * Runs a user's ES or CommonJS module, which is trusted code, and gives its default export.
 * Throws an IoError that names the file and the cause, in one line.
 */
export async function loadDefaultExport(
  path: string,
  importModule: ImportModule,
): Promise<unknown> {
  let file: string, source: Buffer;
  try {
    source = readFileSync(path);
    file = realpathSync(path);
  } catch (error) {
    throw IoError.from(path, error);
  }
  const exports = await unlessStuck(importModule(pathToFileURL(file).href)).catch((thrown) => {
    throw failure(path, file, source, thrown);
  });
  const outer = (exports as Exports).default as Exports | undefined;
  // TypeScript and Babel compile `export default` to a field of CommonJS's exports.
  const value = outer?.__esModule ? outer.default : outer;
  if (value === undefined) throw new IoError(path, 'the module has no default export');
  return value;
}

/** `createUno` with the rules that a module exports. A bad record is an IoError too. */
export async function loadUnoRules(path: string, importModule: ImportModule): Promise<Uno<string>> {
  const rules = await loadDefaultExport(path, importModule);
  if (!Array.isArray(rules))
    throw new IoError(path, 'expected a list of rules as the default export: [{ name, summary }]');
  try {
    return createUno({ rules: [...(rules as HouseRule[])] });
  } catch (error) {
    throw IoError.from(path, error);
  }
}
