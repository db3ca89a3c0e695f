import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (path) => readFileSync(new URL(`../../../dist/web/${path}`, import.meta.url));

// Vite names in index.html the entry script and every script that the entry imports statically.
it('the first screen loads under 80 kB of gzipped script', () => {
  const scripts = String(read('index.html')).match(/assets\/[^"]+\.js/g);
  expect(scripts).not.toBeNull();
  const total = scripts.reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
  expect(total).toBeLessThan(80_000);
});
