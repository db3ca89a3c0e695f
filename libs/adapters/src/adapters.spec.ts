import { checkLog, createUno } from '@arbitro/domain-uno';
import { Container } from 'inversify';
import { readdirSync, readFileSync } from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { fileWith, folder, newPath } from '../test/scratch.js';
import { ConsoleGameInput, ConsoleOutputSink } from './console/index.js';
import { FileLogReader, FileOutputSink } from './file/index.js';
import {
  capoccioneModule,
  memoryModule,
  Ports,
  roomsModule,
  unoModule,
  UseCases,
} from './inversify/index.js';
import { MemoryOutputSink } from './memory/index.js';
import { RandomSequenceSource } from './random/index.js';

describe('files and pipes', () => {
  it.each([
    [newPath(), 'no such file or folder'],
    [folder, 'this is a folder, not a file'],
  ])('say why a path cannot be read', async (path, reason) => {
    for (const blocking of [false, true])
      await expect(new FileLogReader(path, { blocking }).read().next()).rejects.toMatchObject({
        message: `${path}: ${reason}`,
      });
  });

  it('close a file when an unreadable line ends its log', async () => {
    const openFiles = () => readdirSync('/dev/fd').length;
    const log = new FileLogReader(fileWith(`1 players\n${'draw Bob\n'.repeat(50_000)}`));
    const before = openFiles();
    expect((await checkLog(log)).status).toBe('unreadable');
    expect(openFiles()).toBe(before);
  });

  it('show an empty path', async () => {
    await expect(new FileLogReader('').read().next()).rejects.toThrow('"": no such file');
  });

  it('never overwrite', async () => {
    const path = fileWith('mine');
    await expect(new FileOutputSink(path).write('theirs')).rejects.toMatchObject({
      code: 'EEXIST',
    });
    expect(readFileSync(path, 'utf8')).toBe('mine');
  });

  it('report a closed pipe to the writer', async () => {
    const closed = new Writable({
      write: (_, __, done) => done(Object.assign(new Error(), { code: 'EPIPE' })),
    });
    await expect(new ConsoleOutputSink(closed).write('x')).rejects.toMatchObject({
      name: 'IoError',
      code: 'EPIPE',
    });
  });
});

describe("a game's input", () => {
  const input = (...chunks) => new ConsoleGameInput(chunks.map((chunk) => Buffer.from(chunk)));

  it('skips comments and empty rows, and counts their lines', async () => {
    const players = input('\ufeff# mine\r', '\n;;\r\nRVGGN # hush\r\rRRRRR');
    expect(await players.secret(5)).toEqual({ ok: true, value: 'RVGGN' });
    expect(await players.next()).toEqual({ kind: 'bet', sequence: 'RRRRR', line: 5 });
  });

  it('reports a line that is too long, and reads on', async () => {
    const players = input('R'.repeat(9000), 'R'.repeat(9000), 'RRRRR\naiuto\n');
    expect(await players.next()).toMatchObject({ kind: 'unreadable', line: 1 });
    expect(await players.next()).toEqual({ kind: 'hint', line: 2 });
  });

  it('measures a line in characters, as an Uno log does', async () => {
    const line = (length) => input(`RRRRR #${'🃏'.repeat(length - 7)}`).next();
    expect([(await line(10_000)).kind, (await line(10_001)).kind]).toEqual(['bet', 'unreadable']);
  });

  it('refuses a secret that is missing, too long or binary', async () => {
    expect((await input('\n').secret(5)).refusal.code).toBe('no-secret');
    expect((await input('R'.repeat(10_001)).secret(5)).refusal).toMatchObject({
      code: 'unreadable-line',
      line: 1,
    });
    await expect(input('\n\0\0').secret(5)).rejects.toThrow('<stdin>:2: found binary data');
  });

  it('answers a line before the next arrives, and closes its stream when it is closed', async () => {
    const stream = new PassThrough();
    const players = new ConsoleGameInput(stream);
    stream.write('RRRRR\r');
    expect(await players.next()).toMatchObject({ sequence: 'RRRRR' });
    await players.close();
    expect(stream.destroyed).toBe(true);
  });
});

it('the random Mastro repeats itself only for the same seed, and uses every colour', async () => {
  const secret = async (seed) => (await new RandomSequenceSource(seed).secret(200)).value;
  expect(await secret(1)).toBe(await secret(1));
  expect(new Set([await secret(1), await secret(2), await secret(), await secret()]).size).toBe(4);
  expect(new Set(await secret())).toEqual(new Set('RNVG'));
});

it('the modules wire both domains', async () => {
  const output = new MemoryOutputSink();
  const container = new Container();
  container.load(
    capoccioneModule(),
    unoModule(),
    memoryModule({ secret: 'RVGGN', log: '2 players\nA\nB\n7 red', output }),
  );

  await container.get(UseCases.RefereeLog)(container.get(Ports.LogReader));
  expect(output.text).toBe('2 players\nA\nB\n7 red\n# A to play\n');
  const game = await container.get(UseCases.Capoccione).start(container.get(Ports.SequenceSource));
  expect(
    (await container.get(UseCases.Capoccione).scommetti(game.value.id, 'RVGGN')).value.reply,
  ).toBe('Bravone!');
});

it("Capoccione's module takes a limit on bets, and a source of ids", async () => {
  const container = new Container();
  container.load(
    capoccioneModule({ maxBets: 1, newId: () => 'ours' }),
    memoryModule({ secret: 'RVGG' }),
  );
  const capoccione = container.get(UseCases.Capoccione);

  const mastro = container.get(Ports.SequenceSource);
  expect((await capoccione.start(mastro, { mode: 'allenamento' })).value.id).toBe('ours');
  expect((await capoccione.scommetti('ours', 'RRRR')).ok).toBe(true);
  expect((await capoccione.scommetti('ours', 'RRRR')).refusal.code).toBe('too-many-bets');
});

it("the modules know a team's rules only in the container where they are bound", async () => {
  const rules = [
    { name: 'no-draw', summary: 'No.', forbids: ({ action }) => action.kind === 'draw' },
  ];
  const output = new MemoryOutputSink();
  const [ours, plain] = [new Container(), new Container()];
  for (const container of [ours, plain])
    container.load(
      unoModule(),
      roomsModule(),
      memoryModule({ log: '2 players\nA\nB\n7 red\ndraw A', output }),
    );
  ours.bind(UseCases.Uno).toConstantValue(createUno({ rules }));

  await ours.get(UseCases.RefereeLog)(ours.get(Ports.LogReader), { rules: ['no-draw'] });
  expect(output.text).toContain('draw A\n# wrong card');
  const open = (container) => container.get(UseCases.Rooms).open('Ada', { rules: ['no-draw'] });
  expect((await open(ours)).value.room.rules).toContain('no-draw');
  await expect(open(plain)).rejects.toThrow('there is no rule "no-draw"');
});
