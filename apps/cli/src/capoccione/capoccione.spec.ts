import { cli } from '../../test/harness.js';

describe('capoccione from a pipe', () => {
  it('prints only replies on standard output, and the rest on standard error', async () => {
    const { status, stdout, stderr } = await cli('capoccione', {
      secret: 'RRNNV',
      moves: ['NGGGG', 'RGBYY', 'aiuto', 'GGGGG', 'RRNNV'],
    });
    expect([status, stdout]).toEqual([0, ' QUASI\n\nBravone!\n']);
    expect(stderr).toMatch(
      /^<stdin>: .*Italian.*\nBest bet: [RNVG]{5} \(\d+ possible secrets.*\n$/,
    );
  });

  it('does not reveal the secret of an unfinished game, and refuses a hint when hints are off', async () => {
    expect(await cli('capoccione --secret RVGGN --no-hints', { moves: ['aiuto'] })).toEqual({
      status: 0,
      stdout: '',
      stderr: '<stdin>: hints are off in this game\n',
    });
  });

  it("plays the day's puzzle without hints, and against a Mastro who dodges", async () => {
    expect(await cli('capoccione --daily 2026-12-25', { moves: ['aiuto', 'VNVRN'] })).toEqual({
      status: 0,
      stdout: 'Bravone!\n',
      stderr: '<stdin>: hints are off in this game\n',
    });
    expect((await cli('capoccione --dodging', { moves: ['RRRRR', 'NNNNN'] })).stdout).toBe(
      'OK\nOK\n',
    );
  });

  it.sweep('mentions the limit on bets in a hint and in a review', async () => {
    const wasted = Array(11).fill('RRRRR');
    const { stderr } = await cli('capoccione --secret VGGNN', { moves: [...wasted, 'aiuto'] });
    expect(stderr).toMatch(/one of 243 possible secrets; no win is sure/);
    const { stdout } = await cli(
      `capoccione review --secret VGGNN ${wasted.join(' ')} ${stderr.match(/[RNVG]{5}/)}`,
    );
    expect(stdout).toMatch(/\n12 .* best .*\n +No bet was better, with so few bets left/);
  });

  it('repeats a seeded secret', async () => {
    const surrender = () =>
      cli('capoccione --random --seed 5 --mode allenamento', { moves: ['arrenditi'] });
    expect((await surrender()).stdout).toMatch(/era: [RNVG]{4}\n$/);
    expect(await surrender()).toEqual(await surrender());
  });

  it.each([
    ['capoccione --mode allenamento --secret RRRRR', 'bad secret: expected 4 pegs, found 5'],
    ['capoccione --secret RRRRR --random', 'cannot be used with'],
    ['capoccione --daily 2026-02-30', 'Expected a date'],
    ['capoccione --daily --mode allenamento', 'is a partita'],
    ['capoccione --daily --dodging', 'cannot be used with'],
    ['capoccione --dodging --secret RRRRR', 'cannot be used with'],
    ['capoccione --mode facile', 'partita, allenamento'],
    ['capoccione hint RRRRR:1', 'bet 1: found "RRRRR:1", expected BET:OK:QUASI'],
    ['capoccione hint RRRRR:0:0 RRRRN:3:0', 'bet 2 (RRRRN) cannot get'],
    ['capoccione review RRRRR', '--secret'],
    ['capoccione solve --secret R', 'bad secret'],
  ])('"%s" gets one clear line', async (line, words) => {
    const { status, stderr } = await cli(line);
    expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(words), '']]);
  });
});

describe('capoccione at a terminal', () => {
  it('hides the secret, draws the board, reviews the game and offers another', async () => {
    const answers = [
      'person',
      'partita',
      'RRNNX',
      'RRNNV',
      'NGGGG',
      'RR',
      'help',
      'aiuto',
      'RRNNV',
      'new',
      'computer',
      'allenamento',
      'arrenditi',
      false,
    ];
    const { status, stdout } = await cli('capoccione', { tty: true, answers });
    expect(status).toBe(0);
    expect(stdout.slice(0, stdout.indexOf('Best bet'))).not.toMatch(/RRNN/);
    for (const part of [
      'not a colour',
      'partita, 11 bets left\n 1  NGGGG  ○····  _QUASI',
      'expected 5 pegs',
      '> help\nGuess the secret sequence',
      'Type a bet such as RNVGR, "aiuto" for a hint',
      'Bravone! You found it in 2 bets',
      'Secrets still possible',
      'no limit on bets',
    ]) {
      expect(stdout).toContain(part);
    }
    expect(stdout).toMatch(/era: [RNVG]{4}\nPlay again\?\nAlla prossima!\n$/);
  });

  it("shows the day's result to share, and offers to try again from a mistake", async () => {
    const answers = ['RRNNV', 'GGGGG', 'VNVRN', '2'];
    const { stdout } = await cli('capoccione --daily 2026-12-25', { tty: true, answers });
    expect(stdout).toMatch(/Capoccione 2026-12-25 3\/12\n([●○·]{5}\n){3}/);
    expect(stdout).toMatch(/again from bet 2, 11 bets left\n 1 {2}RRNNV .*\n\nR rosso.*\nBet 2\n/);
  });

  it('says that the secret of a retried game is new, and does not call a kept reply lucky', async () => {
    const answers = ['RRRRR', 'NNNNN', 'arrenditi', '2', 'arrenditi'];
    const { stdout } = await cli('capoccione --dodging', { tty: true, answers });
    const [dodged, again] = stdout.split('Mastro has chosen a new secret');
    expect(dodged).toMatch(/Lost {2}Dodge\n.* -0\.18\n +RRNNV was better\. Mastro dodged\./);
    expect(dodged).toMatch(/bets and dodging cost 0\.\d\d\./);
    expect(again).toMatch(/RRNNV was better\. A kept reply\.[^]* and the replies cost 0\.18\./);
    expect(stdout).not.toMatch(/luck/i);
  });

  it.sweep(
    'shows the ending and the secret after the review, even after the longest one',
    async () => {
      const answers = Array(1 + 11 * 2).fill('RRRRR'); // A repeated bet is typed twice.
      const { stdout } = await cli('capoccione --secret RVGGN', { tty: true, answers });
      expect(stdout).toMatch(
        /Against perfect play.*\nGame over\. The secret was RVGGN\.\nPlay again/,
      );
    },
  );

  it.each([[[]], [['person']], [['person', 'partita']], [['person', 'partita', 'RVGGN', 'RRRRR']]])(
    'can be left after %j',
    async (answers) => {
      const { status, stdout } = await cli('capoccione', { tty: true, answers });
      expect([status, stdout.endsWith('Alla prossima!\n'), stdout.includes('RVGGN')]).toEqual([
        0,
        true,
        false,
      ]);
    },
  );
});

describe('the coach', () => {
  it('gives a hint as JSON', async () => {
    const { stdout } = await cli('capoccione --mode allenamento hint --format json');
    expect(JSON.parse(stdout)).toEqual({ bet: 'RRNV', possible: 256, expectedBets: 905 / 256 });
  });

  it('reviews in a table with plain words', async () => {
    const { stdout } = await cli('capoccione review --secret RVGGN RRRRR NNVVG');
    expect(stdout).toMatch(
      /1 {2}RRRRR {2}█+░* 1024 → 405 +blunder +0.62 {2}-0.18\n +RRNNV was better. An unlucky reply./,
    );
    expect(stdout).toContain('RNNNV was better. NNVVG could not win after reply 1.');
  });

  it('solves a given secret', async () => {
    expect((await cli('capoccione solve --secret RVGGN')).stdout).toMatch(
      /^RRNNV\tOK QUASI,QUASI\n(.*\n){1,3}RVGGN\tBravone!\n$/,
    );
  });

  it('solves from typed replies, and lets a wrong one be typed again or corrected', async () => {
    const solve = (...replies) => cli('capoccione solve', { stdin: `${replies.join('\n')}\n` });
    expect(await solve('', 'Bravone!')).toMatchObject({ status: 0, stdout: 'RRNNV\nGGGGG\n' });
    expect(await solve('4 1', 'what?', '0 0', 'Bravone!')).toMatchObject({
      status: 0,
      stdout: 'RRNNV\nGGGGG\n',
    });
    expect(await solve('', '3 0')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('<stdin>:2: bet 2 (GGGGG) cannot'),
    });
    expect(await solve('', '3 0', 'correct 7 OK', 'correct 1 OK,OK')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^(.{5}\n){3}$/),
    });
  });
});
