// Explains in one line why a user's module failed to load.
import { pathToFileURL } from 'node:url';
import { IoError } from '../text/io-error.js';

export interface ModuleFile {
  /** The path as the user gave it, for messages. */
  readonly path: string;
  /** The path without symbolic links, which is the one that Node puts in a stack trace. */
  readonly realPath: string;
  readonly source: Buffer;
}

/** Node's messages when it meets the syntax of an ES module in a file that it reads as CommonJS. */
const ES_SYNTAX_IN_COMMONJS = /token 'export'|import statement outside/;

/** A stack trace names an ES module by its URL, and a CommonJS module by its path. */
function lineNumberIn(stack: string, realPath: string): string | undefined {
  const afterUrl = stack.split(`${pathToFileURL(realPath).href}:`)[1];
  const afterPath = stack.split(`${realPath}:`)[1];
  return (afterUrl ?? afterPath)?.match(/^\d+/)?.[0];
}

/**
 * Runs `node --check` on the source. The SyntaxError of an ES module does not hold the line number:
 * Node only prints that to the terminal.
 */
function checkSyntaxAsEsModule(source: Buffer): { isValid: boolean; lineNumber?: string } {
  // This module is loaded only here, because loading it would slow down the start of every command.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const args = ['--input-type=module', '--check'];
  const { status, stderr } = spawnSync(process.execPath, args, { input: source });
  return { isValid: status === 0, lineNumber: /^\[stdin\]:(\d+)/m.exec(`${stderr}`)?.[1] };
}

/** `thrown` is whatever importing the module threw, which need not be an Error. */
export function toLoadError({ path, realPath, source }: ModuleFile, thrown: unknown): IoError {
  const { name, message = String(thrown), stack = '' } = Object(thrown) as Partial<Error>;
  const cause = `${message}`.split('\n')[0]!;
  const lineNumber = lineNumberIn(stack, realPath);
  const placeOf = (line: string | undefined): string => (line ? `${path}:${line}` : path);

  let hint = '';
  if (name === 'SyntaxError') {
    const check = checkSyntaxAsEsModule(source);
    if (!check.isValid)
      return new IoError(placeOf(lineNumber ?? check.lineNumber), `syntax error: ${cause}`);
    if (ES_SYNTAX_IN_COMMONJS.test(cause))
      hint = '; an ES module here needs a name that ends in .mjs';
  }
  return new IoError(placeOf(lineNumber), `the module failed to load: ${cause}${hint}`);
}
