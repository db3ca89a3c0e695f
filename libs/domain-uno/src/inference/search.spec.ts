import { Model } from '../../test/model.js';
import { log, reader, seeded, THREE } from '../../test/notation.js';
import { BASIC_RULES } from '../../test/rule-sets.js';
import { team, TEAM_RULES, unoWith } from '../../test/team-rules.js';
import { shuffled } from '../dealer/random.js';
import { createUno, inferRules } from '../index.js';

const GAME_WITH_THREE_RULES = `# Legal only under house rules / 3 players / Marta / Luca / Zoë / 8 red / draw Marta
  +2 red Marta / +2 blue Luca / draw Zoë / 3 blue Marta / 3 blue Marta / skip blue Luca`;

const infer = (lines, uno = { inferRules }) => uno.inferRules(reader(log(`${THREE} / ${lines}`)));

it.each([7, 8, 9, 10, 11, 12, 13, 14])(
  'finds the closest rules when one wrong move is added at line %i',
  async (line) => {
    const lines = log(GAME_WITH_THREE_RULES)
      .split('\n')
      .toSpliced(line - 1, 0, '9 green Marta');
    expect(await inferRules(reader(lines.join('\n')))).toMatchObject({
      status: 'none',
      line,
      closest: { rules: ['play-drawn', 'doubles', 'stacking'], faultCount: 1 },
    });
  },
);

it('finds the closest rules when the move that needs one is thousands of lines after a fault', async () => {
  const legalMoves =
    '1 red Alice / 1 red Bob / 1 red Carol / draw Alice / draw Bob / draw Carol / ';
  const moves = `7 red / 9 green Alice / ${legalMoves.repeat(1800)}3 red Alice / 3 red Alice`;
  expect(await infer(moves)).toMatchObject({
    line: 6,
    closest: { rules: ['doubles'], faultCount: 1 },
  });
});

it.each([
  ['7 red / +4 blue Alice / +2 blue Bob', ['two-on-four']],
  ['skip red / 1 red Alice', ['quiet-opener']],
  ['skip red / 1 red Alice / 1 red Alice', ['doubles', 'quiet-opener']],
  ['7 red / 5 blue Alice', ['free-fives'], team],
  ['+2 red / skip red Alice / draw Carol', ['quiet-opener'], team],
  // quiet-opener would also allow these, but an answer without a house rule is preferred.
  ['+2 red / +2 blue Alice / +2 blue Alice', ['stacking', 'jump-in']],
  ['skip red / skip red Alice', ['jump-in']],
  ['1 red / 5 red Alice / 5 red Carol', ['jump-in'], team],
])('finds the rules that allow %s', async (lines, rules, uno = undefined) => {
  expect(await infer(lines, uno)).toEqual({ status: 'found', rules });
});

it.sweep(
  "still finds a basic rule when a team's rules make more combinations than the search can hold",
  async () => {
    const rules = Array.from({ length: 13 }, (_, i) => ({
      name: `quiet-${i}`,
      summary: 'Changes nothing.',
      effect: ({ table }) => table.discards.length === i && 'none',
    }));
    const legalMoves = '1 red Alice / 1 red Bob / 1 red Carol / '.repeat(4);
    expect(
      await infer(`7 red / ${legalMoves}5 red Alice / 5 red Alice`, createUno({ rules })),
    ).toEqual({
      status: 'found',
      rules: ['doubles'],
    });
  },
);

it('lets a rule see which rules are being tried', async () => {
  const uno = unoWith({
    needs: ['doubles'],
    excuses: ({ table }, code) => code === 'no-match' && table.rules.includes('stacking'),
  });
  expect(await infer('+2 red / draw Alice / draw Bob / 1 blue Carol', uno)).toEqual({
    status: 'found',
    rules: ['stacking', 'ours'],
  });
});

describe.each([
  ['throws', () => JSON.parse('')],
  ['is async', () => Promise.reject(new Error('late'))],
  ['returns an unknown effect', () => 'explode'],
])('a rule that %s', (_, effect) => {
  const uno = unoWith({ effect });

  it('does not spoil an answer that needs only basic rules', async () => {
    expect(await infer('7 red / 5 red Alice / 5 red Alice', uno)).toEqual({
      status: 'found',
      rules: ['doubles'],
    });
  });

  it('is named in an error if the basic rules give no answer', async () => {
    expect((await infer('7 red / 5 blue Alice', uno)).error).toEqual({
      line: 5,
      code: 'rule-failed',
      message: expect.stringContaining('the rule ours failed in effect'),
    });
  });
});

it('leaves out rules under which the log could not be read', async () => {
  const uno = unoWith({ needs: ['no-wild-opener'], excuses: () => true });
  expect((await infer('7 red / 5 blue Alice', uno)).rules).toEqual(['ours']);
  expect((await infer('joker red / 5 blue Alice', uno)).closest).toEqual({
    rules: [],
    faultCount: 1,
  });
});

describe('compared with trying every set of rules on the independent model', () => {
  const RARE_RULES = ['seven-zero', 'four-on-two'];
  // No other built-in rule can remove a fault from a game of three players and thirty moves.
  const BUILT_IN = [
    'play-drawn',
    'draw-again',
    'doubles',
    'stacking',
    'jump-in',
    ...RARE_RULES,
    'two-on-four',
    'quiet-opener',
  ];
  const OF_A_TEAM = TEAM_RULES.filter(({ name }) => /skip-deflects|lively-numbers/.test(name));

  const subsetsOf = (names) =>
    names.reduce((sets, name) => [...sets, ...sets.map((set) => [...set, name])], [[]]);

  /**
   * The best answer has the lowest key. Each number becomes a character, so that `<` compares them
   * in order.
   */
  function sortKeyOf({ rules, faultCount }, names) {
    const hasHouseRule = rules.some((rule) => !BASIC_RULES.includes(rule));
    const hasRareRule = rules.some((rule) => RARE_RULES.includes(rule));
    const indexes = rules.map((rule) => names.indexOf(rule));
    return String.fromCharCode(
      faultCount,
      Number(hasHouseRule),
      Number(hasRareRule),
      rules.length,
      ...indexes,
    );
  }

  /** The log must have three players, and no settings. */
  function inferByBruteForce(text, names) {
    const lines = text.trim().split('\n');
    const players = lines.slice(1, 4);
    const [opening, ...moves] = lines.slice(4);
    const answers = subsetsOf(names).map((rules) => {
      const model = new Model({ players, opening }, rules);
      return { rules, faultCount: moves.filter((move) => !model.read(move)).length };
    });
    return answers.reduce((best, answer) =>
      sortKeyOf(answer, names) < sortKeyOf(best, names) ? answer : best,
    );
  }

  it.each([
    ['the built-in rules', createUno(), BUILT_IN],
    [
      "a team's rules too",
      createUno({ rules: OF_A_TEAM }),
      [...BUILT_IN, ...OF_A_TEAM.map(({ name }) => name)],
    ],
  ])('the search gives the same answer, with %s', async (_, uno, names) => {
    const random = seeded(1);
    const faultCounts = new Set();
    for (let game = 0; game < 9; game++) {
      const rules = shuffled(names, random).slice(0, 4);
      const simulation = uno.simulateGame({ random, players: 3, rules, mistakes: (game % 3) / 15 });
      const text = simulation.log.split('\n').slice(0, 35).join('\n');
      const inference = await uno.inferRules(reader(text));
      const answer = inference.closest ?? { rules: inference.rules, faultCount: 0 };
      const expected = inferByBruteForce(text, names);
      // The log is part of the compared value, so that a failure shows it.
      expect({ text, ...answer }).toEqual({ text, ...expected });
      faultCounts.add(expected.faultCount);
    }
    // This test proves something only if it meets games with and without faults.
    expect([...faultCounts]).toEqual(expect.arrayContaining([0, 1, 2]));
  });
});
