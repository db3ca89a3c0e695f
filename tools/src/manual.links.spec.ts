// The manual may link to any file of the repository, so Nx could not tell when a cached result is out
// of date. These tests therefore have a task of their own, tools:links, which is never cached.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pages, root } from '../test/manual.js';

it.each(pages)('$page links only to files that exist', ({ page, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

/** Returns the anchor that GitHub gives to each heading. */
const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(pages)('$page links only to sections that exist', ({ page, text }) => {
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? readFileSync(join(root, dirname(page), file), 'utf8') : text;
      return !anchorsIn(target).includes(anchor);
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
