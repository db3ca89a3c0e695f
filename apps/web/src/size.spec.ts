import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

it("the page's script is under 80 kB gzipped", () => {
  const assets = new URL('../../../dist/web/assets/', import.meta.url);
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  expect(scripts).not.toHaveLength(0);
  expect(
    gzipSync(Buffer.concat(scripts.map((name) => readFileSync(new URL(name, assets))))).length,
  ).toBeLessThan(80_000);
});
