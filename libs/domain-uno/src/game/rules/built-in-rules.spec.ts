import fc from 'fast-check';
import { anyKataGame } from '../../../test/kata-games.js';
import { modelTranscript } from '../../../test/model.js';
import { FOUR, lastRemarks, logOf, referee, THREE, TWO } from '../../../test/notation.js';
import { anyRules } from '../../../test/rule-sets.js';

const SIX_SKIPS = `${TWO} / 7 red${' / skip red Alice'.repeat(6)}`;
const bothDraw = (times) => ' / draw Alice / draw Bob'.repeat(times);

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
      [`${TWO} / 7 red${bothDraw(70)}`, 'Bob 77 cards left / Alice to play'],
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
      [`${TWO} / 0 red${bothDraw(46)} / 0 red Alice`, 'wrong card / Alice to play'],
      [
        `${TWO} / 0 red${bothDraw(46)} / draw Alice / 0 red Bob`,
        'Bob 52 cards left / Alice to play',
      ],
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
  it.each(cases)('gives the right remarks on the last line (%#)', async (text, remarks) => {
    expect(await lastRemarks(text, rules)).toBe(remarks);
  });
});

it('any game of cards and draws is judged as the independent model judges it, under any rules', async () => {
  await fc.assert(
    fc.asyncProperty(anyKataGame, anyRules, async (game, rules) => {
      expect((await referee(logOf(game), { rules })).transcript).toBe(modelTranscript(game, rules));
    }),
    { numRuns: runs(1500) },
  );
});
