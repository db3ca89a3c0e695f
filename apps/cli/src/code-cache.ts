// A code cache holds the bytecode that V8 compiled from a script. V8 does not check a cache, so a
// damaged one, or one from another release of Node 20, crashes the process. Our cache file
// therefore starts with a fingerprint line, and it is used only if that fingerprint still matches.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** Identifies this build of Node, the script and the compiled code. */
function fingerprintOf(source: Buffer, code: Buffer): string {
  const { versions, platform, arch, execPath } = process;
  // The size of the executable tells two builds of the same Node version apart.
  const node = [versions.node, versions.v8, platform, arch, statSync(execPath).size];
  return [...node, source.length, crc32(source), code.length, crc32(code)].join(' ');
}

/** Compiles every function of a script, and writes the cache file. The build calls this. */
export function writeCodeCache(path: string, source: Buffer): void {
  const v8 = process.getBuiltinModule('node:v8');
  // By default V8 compiles a function on its first call, which would leave the cache nearly empty.
  v8.setFlagsFromString('--no-lazy');
  const script = new Script(source.toString());
  v8.setFlagsFromString('--lazy');
  const code = script.createCachedData();
  writeFileSync(path, Buffer.concat([Buffer.from(`${fingerprintOf(source, code)}\n`), code]));
}

/**
 * Returns the cached code, or undefined if the file is missing or its fingerprint does not match.
 */
export function readCodeCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const lineEnd = file.indexOf('\n');
    const fingerprint = file.toString('latin1', 0, lineEnd);
    const code = file.subarray(lineEnd + 1);
    return fingerprint === fingerprintOf(source, code) ? code : undefined;
  } catch {
    return undefined;
  }
}
