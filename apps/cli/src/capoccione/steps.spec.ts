import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { cli } from '../../test/harness.js';
import { Host } from '../host/identifiers.js';

describe('capoccione --up-to', () => {
  it('reads both players from one text, and goes on after a refusal', async () => {
    const text = `# Friday\nRRRRN\nGGGGG\nRVGGN\n${'R'.repeat(10_001)}\nnero,nero,nero,nero,nero\nNNNNN\n`;
    expect(await cli('capoccione --up-to 5 game.txt', { files: { 'game.txt': text } })).toEqual({
      status: 0,
      stdout: 'Nada!\nBravone!\n',
      stderr: expect.stringMatching(
        /^game.txt:4: .*factory sequence\ngame.txt:5: .*longer line.*\n$/,
      ),
    });
  });

  it('takes the first secret from --secret, and later ones from the input', async () => {
    const { stdout } = await cli('capoccione --up-to 8 --secret RRRRN', {
      stdin: 'RRRRV\nGGGGG\nGGGGN\n',
    });
    expect(stdout).toBe('4\n4\n');
  });

  it('takes every secret from the computer, who draws again after the factory sequence', async () => {
    const secrets = ['RVGGN', 'RRRRN', 'GGGGG'];
    const computer = {
      secret: (length) => new MemorySequenceSource(secrets.shift()).secret(length),
    };
    expect(
      await cli('capoccione --up-to 5 --random', {
        stdin: 'RVGGN\nGGGGG\n',
        swaps: [[Host.MastroFactory, () => computer]],
      }),
    ).toEqual({ status: 0, stdout: 'Nada!\nBravone!\n', stderr: '' });
  });

  it('says at a terminal which player must type, and shows no secret', async () => {
    const { stdout } = await cli('capoccione --up-to 5', {
      tty: true,
      answers: ['', 'help', 'RRRRR', 'NNNNX', 'NNNNV', 'GGGGG', 'quit'],
    });
    expect(stdout).toMatch(
      /Mastro.*keep the factory's\nIgnaro[^]*> RRRRR\nNada!\nMastro, type a new[^]*not a colour[^]*> GGGGG\nNada!/,
    );
    expect(stdout).not.toContain('NNNN');
  });

  it.each([
    ['--up-to 0', 'from 1 to 13'],
    ['--up-to 12 --mode allenamento', 'no allenamento yet'],
    ['--up-to 12 --daily', 'final game'],
    ['--up-to 12 --dodging', 'final game'],
    ['--up-to 12 hint', 'final game'],
    ['solve --up-to 12', 'final game'],
    ['--up-to 2 --random', 'no Mastro yet'],
    ['--up-to 4 --secret RVGGN', 'factory sequence'],
    ['--up-to 7', '<stdin>:1: bad secret'],
  ])('refuses %s', async (options, words) => {
    expect(await cli(`capoccione ${options}`, { stdin: 'arrenditi\n' })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});
