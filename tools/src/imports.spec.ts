// ESLint holds imports to one direction between folders. This holds them so between files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const LIBS = fileURLToPath(new URL('../../libs', import.meta.url));

/** For each source file, the files that it imports, for types too. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((it) =>
    /(?<!\.spec)\.ts$/.test(it),
  );
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(folder, file), 'utf8'))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName).replace(/\.js$/, '.ts'));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circleIn(imports, path = [], cleared = new Set()) {
  for (const file of path.length > 0 ? (imports.get(path.at(-1)) ?? []) : imports.keys()) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    const circle = !cleared.has(file) && circleIn(imports, [...path, file], cleared);
    if (circle) return circle;
    cleared.add(file);
  }
  return undefined;
}

it.each(readdirSync(LIBS))('no files of %s import one another in a circle', (library) => {
  expect(circleIn(importsIn(join(LIBS, library, 'src')))).toBeUndefined();
});
