// V8 trusts a code cache blindly: a damaged one, or one from another Node 20, crashes the process.
// So a cache begins with a seal, and is used only where the same seal comes out again.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

const LINE_END = 0x0a;

function sealOf(source: Buffer, code: Buffer): string {
  const { versions, platform, arch, execPath } = process;
  // Two builds of one version of Node differ in size.
  const node = [versions.node, versions.v8, platform, arch, statSync(execPath).size];
  return [...node, source.length, crc32(source), code.length, crc32(code)].join(' ');
}

/** Compiles a script whole, and leaves the code beside it. The build calls this. */
export function writeCodeCache(path: string, source: Buffer): void {
  const v8 = process.getBuiltinModule('node:v8');
  // V8 compiles a function when it is first called, unless told to do them all now.
  v8.setFlagsFromString('--no-lazy');
  const script = new Script(source.toString());
  v8.setFlagsFromString('--lazy');
  const code = script.createCachedData();
  writeFileSync(path, Buffer.concat([Buffer.from(`${sealOf(source, code)}\n`), code]));
}

/** The code that this very Node compiled from this source, if the file holds that. */
export function readCodeCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const end = file.indexOf(LINE_END);
    const code = file.subarray(end + 1);
    return file.toString('latin1', 0, end) === sealOf(source, code) ? code : undefined;
  } catch {
    return undefined;
  }
}
