// Compiling the bundle is most of a short run, so the build does it once and this loads the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCodeCache } from './code-cache.js';
import type * as Bundle from './container.js';

export function launch(bin: 'uno' | 'capoccione'): void {
  const filename = join(__dirname, 'main.bundle');
  const source = readFileSync(filename);
  const cachedData = readCodeCache(`${filename}.cache`, source);
  const load = new Script(source.toString(), { filename, cachedData }).runInThisContext();
  const bundle = { exports: {} as typeof Bundle };
  load(bundle, require);
  const { createContainer, run } = bundle.exports;
  // Code from a cache cannot import, so users' modules are loaded from here.
  const container = createContainer((url) => import(url));
  // Every write has been awaited, and an input that stays open must not keep the process alive.
  void run(bin, process.argv.slice(2), container).then((status) => process.exit(status));
}
