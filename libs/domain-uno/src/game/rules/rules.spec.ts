import fc from 'fast-check';
import { modelTranscript } from '../../../test/model.js';
import {
  anyGame,
  anyRules,
  FOUR,
  lastRemarks,
  logOf,
  referee,
  THREE,
  TWO,
} from '../../../test/notation.js';
import { chooseRules } from '../../index.js';

const SIX_SKIPS = `${TWO} / 7 red${' / skip red Alice'.repeat(6)}`;
const draws = (rounds) => ' / draw Alice / draw Bob'.repeat(rounds);

describe.each([
  [
    [],
    [
      [`${THREE} / skip red`, 'Bob to play'],
      [`${THREE} / reverse red`, 'Carol to play'],
      [`${THREE} / joker red`, 'Alice to play'],
      [`${THREE} / +4 red`, 'Alice 11 cards left / Bob to play'],
      [`${THREE} / skip red / skip blue Bob`, 'Bob 6 cards left / Alice to play'],
      [`${THREE} / joker red / draw Alice / 5 blue Bob`, 'wrong card / Bob to play'],
      [`${THREE} / 7 red / 2 blue Bob`, 'wrong player / Alice to play'],
      [`${TWO} / 7 red / reverse red Alice`, 'Alice 6 cards left / Bob to play'],
      [`${SIX_SKIPS} / +2 red Alice`, 'Alice 0 card left / Bob 9 cards left / Alice wins'],
      [`${TWO} / 7 red${draws(70)}`, 'Bob 77 cards left / Alice to play'],
    ],
  ],
  [
    ['play-drawn'],
    [
      [`${THREE} / 7 red / draw Alice / skip red Alice`, 'Alice 7 cards left / Carol to play'],
      [
        `${THREE} / 7 red / draw Alice / 1 blue Alice / 1 red Alice`,
        'Alice 7 cards left / Bob to play',
      ],
      [`${THREE} / 7 red / draw Alice / draw Bob / 1 red Alice`, 'wrong player / Carol to play'],
      [`${THREE} / +2 red / 1 red Alice`, 'wrong player / Bob to play'],
    ],
  ],
  [
    ['two-player-skip'],
    [
      [`${TWO} / 7 red / reverse red Alice`, 'Alice 6 cards left / Alice to play'],
      [`${TWO} / reverse red`, 'Bob to play'],
      [`${THREE} / 7 red / reverse red Alice`, 'Alice 6 cards left / Carol to play'],
    ],
  ],
  [
    ['single-deck'],
    [
      [`${TWO} / 0 red / 0 red Alice`, 'wrong card / Alice to play'],
      [
        `${TWO} / joker red / joker blue Alice / joker red Bob / joker green Alice / joker yellow Bob`,
        'wrong card / Bob to play',
      ],
      [`${TWO} / 0 red${draws(46)} / 0 red Alice`, 'wrong card / Alice to play'],
      [`${TWO} / 0 red${draws(46)} / draw Alice / 0 red Bob`, 'Bob 52 cards left / Alice to play'],
    ],
  ],
  [
    ['draw-again'],
    [
      [
        `${THREE} / 7 red / draw Alice / draw Alice / draw Alice`,
        'Alice 10 cards left / Bob to play',
      ],
    ],
  ],
  [
    ['doubles'],
    [
      [`${THREE} / 7 red / 3 red Alice / 3 red Alice`, 'Alice 5 cards left / Bob to play'],
      [`${THREE} / 7 red / 3 red Alice / 3 red Alice / 3 red Alice`, 'wrong player / Bob to play'],
      [`${THREE} / 7 red / skip red Alice / skip red Alice`, 'wrong player / Carol to play'],
      [`${THREE} / 7 red / 7 red Carol`, 'wrong player / Alice to play'],
    ],
  ],
  [
    ['stacking', 'play-drawn', 'draw-again'],
    [
      [`${THREE} / +2 red / +2 blue Alice / draw Bob`, 'Bob 11 cards left / Carol to play'],
      [`${THREE} / +2 red / +4 red Alice`, 'wrong card / Alice to play'],
      [`${THREE} / +2 red / draw Alice / 1 red Alice`, 'wrong player / Bob to play'],
      [`${THREE} / +2 red / draw Alice / draw Alice`, 'wrong player / Bob to play'],
      [`${SIX_SKIPS} / +4 red Alice`, 'Alice 0 card left / Bob 11 cards left / Alice wins'],
    ],
  ],
  [
    ['jump-in', 'stacking'],
    [
      [`${FOUR} / 5 red / 5 red Carol`, 'Carol 6 cards left / Dave to play'],
      [`${FOUR} / joker red / joker red Carol`, 'wrong player / Alice to play'],
      [`${FOUR} / +2 red / +2 red Carol / draw Dave`, 'Dave 11 cards left / Alice to play'],
    ],
  ],
])('under the rules %j', (rules, cases) => {
  it.each(cases)('case %#', async (text, remarks) => {
    expect(await lastRemarks(text, rules)).toBe(remarks);
  });
});

it('agrees with an independent model under any rules', async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, anyRules, async (game, rules) => {
      expect((await referee(logOf(game), { rules })).transcript).toBe(modelTranscript(game, rules));
    }),
    { numRuns: runs(1500) },
  );
});

it('chooses rules from a preset, with some added and some dropped', () => {
  expect(chooseRules({})).toEqual([]);
  const choice = {
    preset: 'official',
    rule: ['jump-in', 'doubles'],
    without: ['single-deck', 'doubles'],
  };
  expect(chooseRules(choice)).toEqual(['play-drawn', 'two-player-skip', 'fair-opening', 'jump-in']);
});

it.each([{ preset: 'house' }, { rule: ['stack'] }, { without: ['double'] }])(
  'refuses the choice %j',
  (choice) => {
    expect(() => chooseRules(choice)).toThrow(RangeError);
  },
);
