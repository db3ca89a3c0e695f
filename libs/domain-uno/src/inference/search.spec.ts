import { Model } from '../../test/model.js';
import { FIRST_RULES, log, reader, seeded, THREE } from '../../test/notation.js';
import { team, TEAM_RULES, unoWith } from '../../test/team-rules.js';
import { createUno, inferRules } from '../index.js';
import { shuffled } from '../dealer/random.js';

const HOUSE_GAME = `# Legal only under house rules / 3 players / Marta / Luca / Zoë / 8 red / draw Marta
  +2 red Marta / +2 blue Luca / draw Zoë / 3 blue Marta / 3 blue Marta / skip blue Luca`;

const infer = (lines, uno = { inferRules }) => uno.inferRules(reader(log(`${THREE} / ${lines}`)));

it.each([7, 8, 9, 10, 11, 12, 13, 14])(
  'finds the closest rules with a slip at line %i',
  async (line) => {
    const lines = log(HOUSE_GAME)
      .split('\n')
      .toSpliced(line - 1, 0, '9 green Marta');
    expect(await inferRules(reader(lines.join('\n')))).toMatchObject({
      status: 'none',
      line,
      closest: { rules: ['play-drawn', 'doubles', 'stacking'], faultCount: 1 },
    });
  },
);

it('finds them where the slip and the evidence are thousands of lines apart', async () => {
  const laps = '1 red Alice / 1 red Bob / 1 red Carol / draw Alice / draw Bob / draw Carol / ';
  const moves = `7 red / 9 green Alice / ${laps.repeat(1800)}3 red Alice / 3 red Alice`;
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
  // quiet-opener alone would do, but a released answer stays.
  ['+2 red / +2 blue Alice / +2 blue Alice', ['stacking', 'jump-in']],
  ['skip red / skip red Alice', ['jump-in']],
  ['1 red / 5 red Alice / 5 red Carol', ['jump-in'], team],
])('explains %s', async (lines, rules, uno = undefined) => {
  expect(await infer(lines, uno)).toEqual({ status: 'found', rules });
});

it.sweep(
  'keeps the answer of our first rules among more ways to read a log than it can hold',
  async () => {
    const rules = Array.from({ length: 13 }, (_, i) => ({
      name: `quiet-${i}`,
      summary: 'Changes nothing.',
      effect: ({ table }) => table.discards.length === i && 'none',
    }));
    const laps = '1 red Alice / 1 red Bob / 1 red Carol / '.repeat(4);
    expect(await infer(`7 red / ${laps}5 red Alice / 5 red Alice`, createUno({ rules }))).toEqual({
      status: 'found',
      rules: ['doubles'],
    });
  },
);

it('shows a rule the names of the rules that are being tried', async () => {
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
  ['gives nonsense', () => 'explode'],
])('a rule that %s', (_, effect) => {
  const uno = unoWith({ effect });

  it('takes no answer away that our first rules give', async () => {
    expect(await infer('7 red / 5 red Alice / 5 red Alice', uno)).toEqual({
      status: 'found',
      rules: ['doubles'],
    });
  });

  it('is named where it has to be tried', async () => {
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

describe('against a trial of every rule set by the model', () => {
  const RARE = ['seven-zero', 'four-on-two'];
  const subsets = (names) =>
    names.reduce((sets, name) => [...sets, ...sets.map((set) => [...set, name])], [[]]);

  function bruteForce(text, names) {
    const [, ...lines] = text.trim().split('\n');
    const [opening, ...moves] = lines.slice(3);
    const tried = subsets(names).map((rules) => {
      const model = new Model({ players: lines.slice(0, 3), opening }, rules);
      const faultCount = moves.filter((move) => !model.read(move)).length;
      const rank = [
        faultCount,
        Number(rules.some((rule) => !FIRST_RULES.includes(rule))),
        Number(rules.some((rule) => RARE.includes(rule))),
        rules.length,
        ...rules.map((rule) => names.indexOf(rule)),
      ];
      return { rules, faultCount, key: String.fromCharCode(...rank) };
    });
    const { rules, faultCount } = tried.reduce((best, each) => (each.key < best.key ? each : best));
    return { rules, faultCount };
  }

  // The others can make no game of three players and thirty lines cleaner.
  const OURS = ['play-drawn', 'draw-again', 'doubles', 'stacking', 'jump-in', ...RARE];
  const THEIRS = TEAM_RULES.filter(({ name }) => /skip-deflects|lively-numbers/.test(name));

  it.sweep.each([
    ['ours', createUno(), [...OURS, 'two-on-four', 'quiet-opener']],
    [
      "a team's",
      createUno({ rules: THEIRS }),
      [...OURS, 'two-on-four', 'quiet-opener', ...THEIRS.map(({ name }) => name)],
    ],
  ])('inference agrees, among %s', async (_, uno, names) => {
    const random = seeded(1);
    const counts = new Set();
    for (let game = 0; game < 9; game++) {
      const rules = shuffled(names, random).slice(0, 4);
      const whole = uno.simulateGame({ random, players: 3, rules, mistakes: (game % 3) / 15 }).log;
      const text = whole.split('\n').slice(0, 35).join('\n');
      const { rules: found, closest } = await uno.inferRules(reader(text));
      const expected = bruteForce(text, names);
      expect([text, closest ?? { rules: found, faultCount: 0 }]).toEqual([text, expected]);
      counts.add(expected.faultCount);
    }
    expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2]));
  });
});
