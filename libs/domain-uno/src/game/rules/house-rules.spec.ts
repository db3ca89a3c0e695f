// The six built-in house rules, and the rules in test/team-rules.ts.
import { lastRemarks, log, reader, seeded } from '../../../test/notation.js';
import { team } from '../../../test/team-rules.js';

const TABLE = '3 players / Ada / Ben / Cleo / 3 cards';
const BLUE_HAND = 'hand Ada 1 blue, 2 blue, 3 blue';
const adaDraws = (card) => `7 red / ${BLUE_HAND} / draw Ada / ${BLUE_HAND}, ${card}`;
const ONLY_A_JOKER_LEFT =
  '7 red / hand Ada skip red, skip red, joker / skip red Ada / draw Cleo / skip red Ada / draw Cleo';

/**
 * What happens to the last line: the error's code if it is unreadable, the verdict with its rule or
 * code if it is illegal, and otherwise the referee's remarks. The lines before it must be legal.
 */
async function outcomeOfLastLine(lines, rules) {
  const { steps, error } = team.replayMatch(log(`${TABLE} / ${lines}`), { rules });
  if (error) return error.code;
  expect(steps.slice(0, -1).filter(({ fault }) => fault)).toEqual([]);
  const { fault } = steps.at(-1);
  if (fault) return `${fault.verdict}: ${fault.rule ?? fault.code}`;
  return lastRemarks(`${TABLE} / ${lines}`, rules, team);
}

/** Each key lists the rules that are on. */
const CASES = {
  'must-play': [
    ['7 red / hand Ada 1 red, 2 blue, 3 blue / draw Ada', 'wrong card: must-play'],
    ['7 red / hand Ada joker, 2 blue, 3 blue / draw Ada', 'wrong card: must-play'],
    [`7 red / ${BLUE_HAND} / draw Ada`, 'Ada 4 cards left / Ben to play'],
    ['7 red / draw Ada', 'Ada 4 cards left / Ben to play'],
  ],
  'must-play play-drawn': [[`${adaDraws('8 red')} / pass Ada`, 'Ben to play']],
  'must-play stacking': [
    ['+2 red / hand Ada +2 blue, 2 blue, 3 blue / draw Ada', 'Ada 5 cards left / Ben to play'],
  ],
  'force-play': [
    [`${adaDraws('8 red')} / pass Ada`, 'wrong call: force-play'],
    [`${adaDraws('joker')} / 5 red Ben`, 'wrong player: force-play'],
    [`${adaDraws('8 red')} / draw Ben`, 'wrong player: force-play'],
    [`${adaDraws('8 red')} / 8 red Ada`, 'Ada 3 cards left / Ben to play'],
    [`${adaDraws('8 green')} / pass Ada`, 'Ben to play'],
    [`${adaDraws('+4')} / pass Ada`, 'wrong call: force-play'],
    [`7 blue / ${BLUE_HAND} / draw Ada / ${BLUE_HAND}, +4 / pass Ada`, 'Ben to play'],
    [`7 blue / ${BLUE_HAND} / draw Ada / ${BLUE_HAND}, joker / pass Ada`, 'wrong call: force-play'],
    ['7 red / draw Ada / 5 red Ben', 'Ben 2 cards left / Cleo to play'],
  ],
  'draw-to-match': [
    [`${adaDraws('8 green')} / pass Ada`, 'wrong call: draw-to-match'],
    [`${adaDraws('8 green')} / draw Ben`, 'wrong player: draw-to-match'],
    [`${adaDraws('8 green')} / draw Ada`, 'Ada 5 cards left / Ben to play'],
    [`${adaDraws('8 red')} / draw Ada`, 'wrong card: draw-to-match'],
    [`${adaDraws('8 red')} / pass Ada`, 'Ben to play'],
  ],
  'two-on-four': [
    ['+4 blue / +2 blue Ada / draw Ben', 'Ben 9 cards left / Cleo to play'],
    ['+4 blue / +2 red Ada', 'wrong card: no-match'],
    ['+2 blue / +4 blue Ada', 'wrong card: penalty-pending'],
  ],
  'no-wild-opener': [
    ['joker red', 'unfair-opening'],
    ['+4 red', 'unfair-opening'],
    ['7 red / round Ben joker red', 'unfair-opening'],
    ['7 red / joker blue Ada', 'Ada 2 cards left / Ben to play'],
  ],
  'quiet-opener': [
    ['+4 red', 'Ada to play'],
    ['skip red', 'Ada to play'],
    ['reverse red / 1 red Ada', 'Ada 2 cards left / Ben to play'],
    ['skip red / skip blue Ada', 'Ada 2 cards left / Cleo to play'],
  ],

  'no-wild-finish': [[`${ONLY_A_JOKER_LEFT} / joker red Ada`, 'wrong card: no-wild-finish']],
  'no-wild-finish must-play': [
    [`${ONLY_A_JOKER_LEFT} / draw Ada`, 'Ada 2 cards left / Ben to play'],
  ],
  'frozen-pile': [
    ['skip red / draw Ben', 'wrong card: frozen-pile'],
    ['skip red / pass Ben', 'Cleo to play'],
    ['skip red / pass Cleo', 'wrong call: cannot-pass'],
    ['skip red / hand Ben 1 red, 2 blue, 3 blue / pass Ben', 'wrong call: cannot-pass'],
  ],
  'frozen-pile skip-deflects': [
    ['+2 red / skip red Ada / draw Cleo', 'Cleo 5 cards left / Ada to play'],
    ['+2 red / skip blue Ada', 'wrong card: no-match'],
  ],
  'free-fives': [
    ['7 red / 5 blue Ben', 'Ben 2 cards left / Cleo to play'],
    [`7 red / ${BLUE_HAND} / 5 blue Ada`, 'wrong card: not-held'],
  ],
  volunteer: [['+2 red / draw Ben', 'Ben 5 cards left / Cleo to play']],
  'lively-numbers': [
    ['7 red', 'Ada 5 cards left / Ben to play'],
    ['1 red / 0 red Ada', 'Ada 2 cards left / Cleo to play'],
  ],
  'lively-numbers quiet-opener': [['7 red', 'Ada to play']],
  'lively-numbers seven-zero': [
    ['1 red / 0 red Ada', 'Ada 3 cards left / Ben 3 cards left / Cleo 2 cards left / Cleo to play'],
    ['1 red / 7 red Ada', 'Ada 2 cards left / Ben 5 cards left / Ada to swap'],
  ],
  'lively-numbers stacking four-on-two': [
    ['7 red / 7 blue Ada / draw Ben', 'Ben 7 cards left / Cleo to play'],
    ['7 red / +2 red Ada', 'wrong card: penalty-pending'],
    ['7 red / +4 red Ada', 'wrong card: penalty-pending'],
  ],
  'tame-four': [
    ['7 red / +4 green Ada', 'Ada 2 cards left / Cleo to play'],
    ['7 red / +4 green Ada / challenge Ben won', 'wrong call: cannot-challenge'],
  ],
};

describe.each(Object.entries(CASES))('under %s', (rules, cases) => {
  it.each(cases)('%s', async (lines, expected) => {
    expect(await outcomeOfLastLine(lines, rules.split(' '))).toBe(expected);
  });
});

it("a forbidden move is reported with the rule's name and its reason", async () => {
  const text = log(`${TABLE} / rules no-wild-finish / ${ONLY_A_JOKER_LEFT} / joker red Ada`);
  expect((await team.checkLog(reader(text))).faults).toEqual([
    {
      line: 13,
      text: 'joker red Ada',
      verdict: 'wrong card',
      code: 'house-rule',
      rule: 'no-wild-finish',
      message: 'under no-wild-finish, a wild may not be the last card',
    },
  ]);
});

it.each([
  ['+4 blue / +2 blue Ada', ['stacking'], ['two-on-four']],
  ['7 red / 5 blue Ada', [], ['free-fives']],
])('names the rule that would excuse %s', (lines, rules, allowedBy) => {
  const { steps } = team.replayMatch(log(`${TABLE} / ${lines}`), { rules });
  expect(steps.at(-1).fault.allowedBy).toEqual(allowedBy);
});

describe('the dealer', () => {
  /** What the first player sees, in each of many deals. */
  function firstViews() {
    const rules = ['never-blue', 'no-wild-opener'];
    const random = seeded(1);
    return Array.from({ length: 60 }, () => {
      const playout = team.dealPlayout(['Ada', 'Ben'], random, { rules }).value;
      return playout.view(playout.turn);
    });
  }

  it('offers a wild only in the colours that the rules allow', () => {
    const actions = firstViews().flatMap(({ you }) => you.actions);
    const jokers = actions.filter((action) => action.startsWith('joker'));
    const colours = new Set(jokers.map((action) => action.split(' ')[1]));
    expect(colours).toEqual(new Set(['red', 'green', 'yellow']));
  });

  it('turns another opening card if the rules forbid the first', () => {
    expect(firstViews().filter(({ top }) => /joker|\+4/.test(top))).toEqual([]);
  });
});

it.each(['force-play', 'must-play', 'force-play must-play draw-to-match'])(
  'no-wild-finish with %s still leaves an action to a player whose last card is a wild',
  (otherRules) => {
    const rules = ['no-wild-finish', ...otherRules.split(' ')];
    const random = seeded(1);
    let turnsWithOnlyAWild = 0;
    for (let round = 0; round < 60; round++) {
      const playout = team.dealPlayout(['Ada', 'Ben'], random, { rules, cards: 2 }).value;
      while (playout.turn) {
        const { hand } = playout.view(playout.turn).you;
        if (/^(joker|\+4)$/.test(hand.join())) turnsWithOnlyAWild++;
        playout.apply(playout.legalActions()[0]);
      }
      expect(playout.view().top).not.toMatch(/joker|\+4/);
    }
    expect(turnsWithOnlyAWild).toBeGreaterThan(0);
  },
);
