// Runs the manual: every sh and js block, compared with the text block that follows it, if one does.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from './start-server.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const list = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));
const pages = [
  'README.md',
  'examples/team-app/README.md',
  ...list('docs'),
  ...list('libs').map((library) => join(library, 'README.md')),
]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

const EXAMPLE = /(<!-- not run:.*-->\n\n)?^```(sh|js)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```)?/gm;
/** A js block that begins with a file's name is that file, for the other blocks of its page. */
const FILE = /^```js\n(\/\/ ([\w.-]+\.mjs)\n[^]*?)^```/gm;
const examples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(EXAMPLE)]
    .filter(([block, notRun]) => !notRun && !block.match(FILE))
    .map(({ 2: language, 3: code, 4: output, index }) => ({
      place: `${page}:${text.slice(0, index).split('\n').length}`,
      language,
      code,
      output,
      files: [...text.matchAll(FILE)].map(([, content, name]) => ({ name, content })),
    })),
);

const scratch = mkdtempSync(join(tmpdir(), 'arbitro-'));
const bins = join(scratch, 'bin');
let server;

beforeAll(async () => {
  mkdirSync(bins);
  for (const [name, path] of Object.entries(
    JSON.parse(readFileSync(join(root, 'package.json'))).bin,
  )) {
    writeFileSync(join(bins, name), `#!/bin/sh\nexec node '${join(root, path)}' "$@"\n`, {
      mode: 0o755,
    });
  }
  symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'));
  server = await startServer(scratch, join(bins, 'arbitro-server'), '--database', 'memory');
});
afterAll(async () => {
  await server?.stop();
  rmSync(scratch, { recursive: true });
});

function runsAsPrinted({ language, code, output, files }) {
  const cwd = mkdtempSync(join(scratch, 'example-'));
  cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
  if (files.length > 0) writeFileSync(join(cwd, 'package.json'), '{}');
  for (const { name, content } of files) writeFileSync(join(cwd, name), content);
  const script = `exec 2>&1\n${code.replaceAll('http://127.0.0.1:3000', server.url)}`;
  const command =
    language === 'js'
      ? ['node', ['--input-type=module', '-e', code]]
      : ['bash', ['--norc', '-c', script]];
  const { status, stdout, stderr } = spawnSync(...command, {
    cwd,
    encoding: 'utf8',
    env: { PATH: bins + delimiter + process.env.PATH },
  });

  if (output === undefined) return expect({ status, stdout, stderr }).toMatchObject({ status: 0 });
  // An ellipsis in the manual stands for anything.
  const pattern = output
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll('…', '[^]*');
  expect((stdout + stderr).trim()).toMatch(new RegExp(`^${pattern}$`));
}

/** These start a program hundreds of times, or play hundreds of rounds. */
const isLong = ({ code }) => / (grade|arena) |runArena/.test(code);
it.each(examples.filter((example) => !isLong(example)))('$place runs as printed', runsAsPrinted);
it.sweep.each(examples.filter(isLong))('$place runs as printed', runsAsPrinted);

it.each(pages)('$page links only to files that exist', ({ page, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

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
