import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { readCodeCache } from './code-cache.js';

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

it('uno ends without an error when its output pipe is closed', async () => {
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
    stderr: expect.stringMatching(/^game.txt:2: expected 5 pegs, found 4;.*\nBest bet: RRNNV/),
  });
});

it('capoccione ends with the game, though its input stays open', async () => {
  const capoccione = start('capoccione');
  capoccione.stdin.write('RRRRR\nRRRRR\n');
  expect(await once(capoccione, 'exit')).toEqual([0, null]);
});

describe('a code cache never breaks a run', () => {
  const flipByte = (file, at) => file.with(at, file[at] ^ 0xff);

  it.each([
    ['missing', () => undefined],
    ['empty', () => ''],
    ['cut', (file) => file.subarray(0, 5000)],
    ['damaged', (file) => file.fill(0x55, 2000, 90_000)],
    ['one bit off', (file) => flipByte(file, file.length - 100)],
    ['from another Node', (file) => flipByte(file, 3)],
  ])('when it is %s', (name, damage) => {
    const copy = join(cwd, name);
    cpSync(join(root, 'dist/cli'), copy, { recursive: true });
    const [source, cache] = [
      readFileSync(join(copy, 'main.bundle')),
      join(copy, 'main.bundle.cache'),
    ];
    expect(readCodeCache(cache, source)).toBeDefined();
    expect(readCodeCache(cache, flipByte(source, 99))).toBeUndefined();

    const damaged = damage(readFileSync(cache));
    if (damaged === undefined) rmSync(cache);
    else writeFileSync(cache, damaged);
    expect(readCodeCache(cache, source)).toBeUndefined();
    const uno = spawnSync(process.execPath, [join(copy, 'uno.cjs')], { input: START });
    expect(`${uno.stdout}${uno.stderr}`).toBe(`${START}# Alice to play\n`);
  });
});

it('uno check skips a link to a pipe, and opens a name in Latin-1', () => {
  const latin1 = (path) => Buffer.from(join(cwd, path), 'latin1');
  mkdirSync(latin1('odd/été'), { recursive: true });
  writeFileSync(latin1('odd/été/Zoë.uno'), START);
  spawnSync('mkfifo', [join(cwd, 'pipe')]);
  symlinkSync('../pipe', join(cwd, 'odd/pipe.uno'));
  expect(JSON.parse(run('uno', 'check', '--format', 'json', 'odd').stdout).logs).toMatchObject([
    { path: 'odd/été/Zoë.uno', status: 'clean' },
  ]);
  const named = spawnSync('sh', ['-c', '"$@" odd/*/*', '-', ...command('uno', []).flat()], { cwd });
  expect(`${named.stdout}`).toBe(`${START}# Alice to play\n`);
});

describe('uno simulate removes the files that it has written', () => {
  const args = (out) => ['simulate', '--seed', '1', '--games', '1000000', '--out', out];

  it('when a write fails', () => {
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 4; "$@"',
      '-',
      ...command('uno', args('full')).flat(),
    ];
    expect(spawnSync('sh', limited, { cwd, encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /^Writing 1,000,000 games.*\n.*too large, so nothing was written/,
      ),
    });
    expect(existsSync(join(cwd, 'full'))).toBe(false);
  });

  it('when it is stopped', async () => {
    const uno = start('uno', ...args('stopped'));
    while (!existsSync(join(cwd, 'stopped/game-0000002.out'))) await setTimeout(10);
    uno.kill('SIGINT');
    expect(await once(uno, 'exit')).toEqual([null, 'SIGINT']);
    expect(existsSync(join(cwd, 'stopped'))).toBe(false);
  });
});

it('uno arena leaves no bot running at Ctrl-C', async () => {
  const uno = start('uno', 'arena', 'echo started >&2; exec sleep 60', 'random');
  await once(uno.stderr, 'data');
  uno.kill('SIGINT');
  // The bot shares standard error, so the 'close' event comes only after the bot has ended too.
  expect(await once(uno, 'close')).toEqual([null, 'SIGINT']);
}, 30_000);
