// Runs every sh and js block of the manual. If a text block follows a block of code, the code must
// print that text.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pages, root } from '../test/manual.js';
import { startServer } from './start-server.js';

const EXAMPLE =
  /(?<notRun><!-- not run:.*-->\n\n)?^```(?<language>sh|js)\n(?<code>[^]*?)^```\n(?:\n```text\n(?<output>[^]*?)^```)?/gm;
/** A js block that begins with a file's name is not run. It is saved for the page's other blocks. */
const FILE = /^```js\n(?<content>\/\/ (?<name>[\w.-]+\.mjs)\n[^]*?)^```/gm;

function examplesOn({ page, text }) {
  const files = [...text.matchAll(FILE)].map(({ groups }) => groups);
  return [...text.matchAll(EXAMPLE)]
    .filter((match) => !match.groups.notRun && !match[0].match(FILE))
    .map(({ groups, index }) => {
      const line = text.slice(0, index).split('\n').length;
      return { ...groups, files, place: `${page}:${line}` };
    });
}
const examples = pages.flatMap(examplesOn);

const scratch = mkdtempSync(join(tmpdir(), 'arbitro-'));
const binFolder = join(scratch, 'bin');
let server;

beforeAll(async () => {
  mkdirSync(binFolder);
  const { bin } = JSON.parse(readFileSync(join(root, 'package.json')));
  for (const [name, path] of Object.entries(bin)) {
    const script = `#!/bin/sh\nexec node '${join(root, path)}' "$@"\n`;
    writeFileSync(join(binFolder, name), script, { mode: 0o755 });
  }
  symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'));
  server = await startServer(scratch, join(binFolder, 'arbitro-server'), '--database', 'memory');
});
afterAll(async () => {
  await server?.stop();
  rmSync(scratch, { recursive: true });
});

function expectToRunAsPrinted({ language, code, output, files }) {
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
    env: { PATH: binFolder + delimiter + process.env.PATH },
  });

  if (output === undefined) return expect({ status, stdout, stderr }).toMatchObject({ status: 0 });
  // An ellipsis in the manual stands for anything.
  const pattern = output
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll('…', '[^]*');
  expect((stdout + stderr).trim()).toMatch(new RegExp(`^${pattern}$`));
}

/** The long examples start a program hundreds of times, or play hundreds of rounds. */
const isLong = ({ code }) => / (grade|arena) |runArena/.test(code);
it.each(examples.filter((example) => !isLong(example)))(
  '$place runs as printed',
  expectToRunAsPrinted,
);
it.sweep.each(examples.filter(isLong))('$place runs as printed', expectToRunAsPrinted);
