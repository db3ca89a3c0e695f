import { cli } from '../../test/harness.js';

const play = async (...answers) =>
  (await cli('capoccione --secret RVGGN', { tty: true, answers })).stdout;

describe('a player who is new to capoccione', () => {
  it.each([
    ['arenditi', 'arrenditi'],
    ['aiuot', 'aiuto'],
    ['SURENDER', 'surrender'],
    ['hepl', 'help'],
    ['quti', 'quit'],
  ])('types "%s", and is asked whether they meant "%s"', async (typed, meant) => {
    const screen = await play(typed);
    expect(screen).toContain(`did you mean "${meant}"?`);
    expect(screen).not.toContain('is not a colour');
  });

  it.each(['viola', 'pink', 'RRNNX'])('is told that "%s" is not a colour', async (typed) => {
    expect(await play(typed)).toContain('is not a colour');
  });

  it('gets the suggestion at an earlier requirement too, without a later command', async () => {
    const answers = ['arenditi', 'aiuot'];
    const { stdout } = await cli('capoccione --up-to 12 --random', { tty: true, answers });
    expect(stdout.match(/did you mean .*/g)).toEqual(['did you mean "arrenditi"?']);
  });

  it('reads "pegs" for the length of a sequence', async () => {
    const answers = ['person', 'partita', 'help', 'RR', 'RRNNV', 'help', 'RR'];
    const { stdout } = await cli('capoccione', { tty: true, answers });
    const help = (await cli('capoccione --help')).stdout;
    const solve = (await cli('capoccione solve', { tty: true, stdin: 'quit' })).stderr;
    for (const text of [stdout, help, solve]) {
      expect(text).toMatch(/5\s+pegs/);
      expect(text).not.toMatch(/5\s+colours/);
    }
  });

  it('is warned about a repeated bet, which is spent only if it is typed again', async () => {
    const warned = await play('RRNNV', 'r r n n v', 'GGGGG');
    expect(warned).toContain('RRNNV was bet 1, and got OK QUASI,QUASI. No bet was used.');
    expect(warned).toMatch(/10 bets left\n 1 {2}RRNNV.*\n 2 {2}GGGGG/);
    expect(await play('RRNNV', 'RRNNV', 'RRNNV')).toMatch(/10 bets left\n.*\n 2 {2}RRNNV/);
  });
});

describe('capoccione solve at a terminal', () => {
  const solve = (...lines) =>
    cli('capoccione solve', { tty: true, redirected: true, stdin: lines.join('\n') });

  it('explains a reply, and shows a prompt for each one', async () => {
    const { status, stdout, stderr } = await solve('0 0', '5 0');
    expect([status, stdout]).toEqual([0, 'RRNNV\nGGGGG\n']);
    expect(stderr).toMatch(/2 1 +2 colours in the right place, and 1 more/);
    expect(stderr).toMatch(/Reply to bet 1 .*> Reply to bet 2 .*> Done in 2 bets/);
  });

  it.each([2, 3, 5])('gives examples that are possible replies with %i pegs', async (pegs) => {
    const run = (stdin) => cli(`capoccione solve --pegs ${pegs}`, { tty: true, stdin });
    const { stderr: instructions } = await run('quit');
    const [, inWords, inNumbers] = instructions.match(/^ {2}(.+?) +the same as (\d \d)/m);
    const [afterWords, afterNumbers] = [await run(inWords), await run(inNumbers)];
    expect(afterNumbers.stdout).toContain('Bet 2');
    expect(afterWords).toEqual(afterNumbers);
  });

  it('takes back a reply', async () => {
    const { stdout, stderr } = await solve('undo', '1 2', 'UNDO', '0 0', 'quit', '5 0');
    expect(stdout).toBe('RRNNV\nRVRGG\nRRNNV\nGGGGG\n');
    expect(stderr).toMatch(/no reply to take back[^]*Took back the reply to bet 1/);
    expect(stderr).not.toContain('Done');
  });

  it('takes back a reply that contradicts the others', async () => {
    const { status, stderr } = await solve('0 0', '3 0', 'undo', '5 0');
    expect(status).toBe(0);
    expect(stderr).toMatch(/cannot all be true[^]*Took back the reply to bet 2[^]*Done in 2 bets/);
  });
});
