import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const cwd = mkdtempSync(join(tmpdir(), 'arbitro-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const command = (bin, args) => [process.execPath, [join(root, manifest.bin[bin]), ...args]];
const run = (bin, ...args) => spawnSync(...command(bin, args), { cwd, encoding: 'utf8' });
const start = (bin, ...args) => spawn(...command(bin, args), { cwd });
const START = '2 players\nAlice\nBob\n7 red\n';

it.each(['uno', 'capoccione'])('%s knows its version', (bin) => {
  expect(run(bin, '--version').stdout).toBe(`${manifest.version}\n`);
});

it('uno answers each line as it arrives', async () => {
  const uno = start('uno');
  uno.stdin.write(START);
  expect(`${await once(uno.stdout, 'data')}`).toBe(`${START}# Alice to play\n`);
  uno.stdin.end('draw Alice\n');
  expect(`${await once(uno.stdout, 'data')}`).toBe(
    'draw Alice\n# Alice 8 cards left\n# Bob to play\n',
  );
});

it('uno ends quietly when its reader goes', async () => {
  writeFileSync(join(cwd, 'long.uno'), START + 'draw Bob\n'.repeat(200_000));
  const uno = start('uno', 'long.uno');
  uno.stdout.once('data', () => uno.stdout.destroy());
  expect(await Promise.all([uno.stderr.toArray(), once(uno, 'close')])).toEqual([[], [0, null]]);
});

it('uno check searches folders in sorted order, without following a loop', () => {
  mkdirSync(join(cwd, 'logs/b'), { recursive: true });
  for (const name of ['c.UNO', 'b/z.txt', 'a.uno', 'notes.md'])
    writeFileSync(join(cwd, 'logs', name), START);
  symlinkSync('..', join(cwd, 'logs/b/up'));
  const { logs } = JSON.parse(run('uno', 'check', '--format', 'json', 'logs').stdout);
  expect(logs.map(({ path }) => path)).toEqual(['logs/a.uno', 'logs/b/z.txt', 'logs/c.UNO']);
});

it('capoccione plays a file as Windows saves it, loading the coach on demand', () => {
  writeFileSync(join(cwd, 'game.txt'), '\ufeffRRNNV\r\nRRVN\r\naiuto\r\nRRVNN\r\n', 'utf16le');
  expect(run('capoccione', 'game.txt')).toMatchObject({
    status: 0,
    stdout: 'OK,OK,OK QUASI,QUASI\n',
    stderr: expect.stringMatching(/^game.txt:2: expected 5 colours, found 4\nBest bet: RRNNV/),
  });
});

it('capoccione ends with the game, though its input stays open', async () => {
  const capoccione = start('capoccione');
  capoccione.stdin.write('RRRRR\nRRRRR\n');
  expect(await once(capoccione, 'exit')).toEqual([0, null]);
});
