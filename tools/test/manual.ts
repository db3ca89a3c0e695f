import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const pathsIn = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));

/** Every page of the manual. A team's library need not have a README. */
export const pages = [
  'README.md',
  'examples/team-app/README.md',
  ...['docs', 'docs/guides', 'docs/handouts', 'docs/reference'].flatMap(pathsIn),
  ...pathsIn('libs').map((library) => join(library, 'README.md')),
]
  .filter((page) => page.endsWith('.md') && existsSync(join(root, page)))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));
