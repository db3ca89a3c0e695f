// Starts a command. Compiling the bundle would take most of the time of a short run, so the build
// compiles it once, and this file loads it from that code cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCodeCache } from './code-cache.js';
import type * as Bundle from './container.js';

export function launch(bin: 'uno' | 'capoccione'): void {
  const filename = join(__dirname, 'main.bundle');
  const source = readFileSync(filename);
  const cachedData = readCodeCache(`${filename}.cache`, source);
  // The build wraps the bundle in a function that takes `module` and `require`, as Node does.
  const load = new Script(source.toString(), { filename, cachedData }).runInThisContext();
  const bundle = { exports: {} as typeof Bundle };
  load(bundle, require);
  const { createContainer, run } = bundle.exports;
  // `import()` does not work in code that comes from a cache, so the bundle gets it from this file.
  const container = createContainer((url) => import(url));
  // Exit explicitly, because an open standard input would keep the process alive. This loses no
  // output, since every write has been awaited.
  void run(bin, process.argv.slice(2), container).then((status) => process.exit(status));
}
