import { FileGameInput, FileLogReader } from '@arbitro/adapters/file';
import { MemoryProgram } from '@arbitro/adapters/grading';
import { Ports } from '@arbitro/adapters/inversify';
import {
  MemoryGameStore,
  MemoryLogReader,
  MemoryMoveSource,
  MemoryOutputSink,
  MemoryRoomStore,
  MemorySequenceSource,
} from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { systemServices } from '@arbitro/adapters/system';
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
    let time = 0;
    const now = jest.fn(() => (time += 1000));
    const dealtBy = (seed) =>
      cliWith({ ...systemServices, random: seededRandom(seed), now }, 'uno play', { tty: true });
    expect(await dealtBy(1)).toEqual(await dealtBy(1));
    expect(await dealtBy(1)).not.toEqual(await dealtBy(2));
    expect(now).toHaveBeenCalled();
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
