import { FileGameInput, FileLogReader } from '@arbitro/adapters/file';
import { MemoryProgram } from '@arbitro/adapters/grading';
import { Ports } from '@arbitro/adapters/inversify';
import {
  MemoryGameStore,
  MemoryLogReader,
  MemoryMoveSource,
  MemoryOutputSink,
  MemoryRoomServices,
  MemoryRoomStore,
  MemorySequenceSource,
} from '@arbitro/adapters/memory';
import { jest } from '@jest/globals';
import { cli } from '../test/harness.js';
import { createContainer } from './container.js';
import { Host } from './host/identifiers.js';

const LOG = '2 players\nAda\nBen\n7 red\n';

/**
 * For each port, a test which shows that the commands use the adapter that is bound to it.
 * `cliWith` runs a command line with that one binding changed.
 */
const CASES = {
  async SequenceSource(cliWith) {
    const mastro = new MemorySequenceSource('GGNNR');
    const piped = await cliWith(mastro, 'capoccione', { moves: ['GGNNR'] });
    expect(piped.stdout).toBe('Bravone!\n');
    const answers = ['person', 'partita', 'GGNNR'];
    const typed = await cliWith(mastro, 'capoccione', { tty: true, answers });
    expect(typed.stdout).toContain('Bravone!');
  },
  async MoveSource(cliWith) {
    for (const tty of [false, true]) {
      const ignaro = new MemoryMoveSource(['GGNNR']);
      const { stdout } = await cliWith(ignaro, 'capoccione --secret GGNNR', { tty });
      expect(stdout).toContain('Bravone!');
    }
  },
  async GameStore(cliWith) {
    for (const tty of [false, true]) {
      const store = new MemoryGameStore();
      const save = jest.spyOn(store, 'save');
      await cliWith(store, 'capoccione --secret GGNNR', { tty });
      expect(save).toHaveBeenCalledWith(expect.objectContaining({ secret: 'GGNNR' }), 0);
    }
  },
  async LogReader(cliWith) {
    expect((await cliWith(new MemoryLogReader(LOG), 'uno')).stdout).toContain('# Ada to play');
  },
  async OutputSink(cliWith) {
    const sink = new MemoryOutputSink();
    await cliWith(sink, 'uno', { stdin: LOG });
    await cliWith(sink, 'capoccione --secret GGNNR', { moves: ['GGNNR'] });
    expect(sink.text).toMatch(/# Ada to play\nBravone!\n$/);
  },
  async RoomStore(cliWith) {
    const store = new MemoryRoomStore();
    const save = jest.spyOn(store, 'save');
    await cliWith(store, 'uno play --name Zoë --seed 3', { tty: true });
    expect(JSON.stringify(save.mock.calls[0])).toContain('Zoë');
  },
  async RoomNotifier(cliWith) {
    const publish = jest.fn();
    await cliWith({ publish }, 'uno play --seed 3', { tty: true });
    expect(publish).toHaveBeenCalledWith(expect.any(String), 2);
  },
  async RoomServices(cliWith) {
    const dealtBy = (seed, line) => cliWith(new MemoryRoomServices({ seed }), line, { tty: true });
    expect(await dealtBy(1, 'uno play')).toEqual(await dealtBy(1, 'uno play'));
    expect(await dealtBy(1, 'uno play')).not.toEqual(await dealtBy(2, 'uno play'));
    // --seed replaces the random numbers of whichever adapter is bound.
    expect(await dealtBy(1, 'uno play --seed 3')).toEqual(
      await cli('uno play --seed 3', { tty: true }),
    );

    // The bots play on, although the clock of this adapter stands still.
    const services = { ...new MemoryRoomServices(), bot: jest.fn(({ you }) => you.actions[0]) };
    const spies = ['newId', 'hash', 'now'].map((name) => jest.spyOn(services, name));
    const answers = [(choices) => choices[0].value];
    const { stdout } = await cliWith(services, 'uno play --points 1', { tty: true, answers });
    expect(stdout).toContain('wins the match');
    for (const spy of [...spies, services.bot]) expect(spy).toHaveBeenCalled();
  },
  async BotKinds(cliWith) {
    const expert = jest.fn(({ you }) => you.actions[0]);
    await cliWith({ expert }, 'uno play --level expert --points 1 --seed 3', {
      tty: true,
      answers: [(choices) => choices[0].value],
    });
    expect(expert).toHaveBeenCalled();
  },
};

it.each(Object.keys(Ports))('rebinding %s takes effect', (port) =>
  CASES[port]((adapter, line, options) =>
    cli(line, { ...options, swaps: [[Ports[port], adapter]] }),
  ),
);

describe("an adapter that depends on the command's arguments", () => {
  it('comes from the adapters library for a file', () => {
    const files = createContainer().get(Host.Files);
    expect(files.openLog('game.uno')).toBeInstanceOf(FileLogReader);
    expect(files.openGameInput('game.txt')).toBeInstanceOf(FileGameInput);
  });

  it.each([
    ['capoccione --random', { moves: ['GGNNR'] }],
    ['capoccione', { tty: true, answers: ['computer', 'partita', 'GGNNR'] }],
  ])('comes from MastroFactory in "%s"', async (line, options) => {
    const createMastro = ({ random }) => random && new MemorySequenceSource('GGNNR');
    const { stdout } = await cli(line, { ...options, swaps: [[Host.MastroFactory, createMastro]] });
    expect(stdout).toContain('Bravone!');
  });

  it('comes from ProgramFactory when it is graded', async () => {
    const createProgram = async (command) => new MemoryProgram(() => `I am ${command}`);
    const { status, stdout } = await cli('capoccione grade --games 0 -- nobody', {
      swaps: [[Host.ProgramFactory, createProgram]],
    });
    expect([status, stdout]).toEqual([1, expect.stringContaining('I am nobody')]);
  });
});
