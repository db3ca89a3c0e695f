import { seeded } from '../../test/notation.js';
import { createBot, dealMatch, DECK, LEVELS, nextBotAction, PRESETS } from '../index.js';
import { takeAction, viewMatch } from '../index.js';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dan'];
const cardsIn = (text) => text.split(', ');

/** A match with these hands, and Ada to play on `top`. The pile gives the cards of `next` first. */
function table(top, hands, { next = '', ...options } = {}) {
  const { match } = dealMatch(NAMES.slice(0, hands.length), seeded(1), options).value;
  const known = hands.map(cardsIn);
  const [face, colour] = top.split(' ');
  const first = next ? cardsIn(next).reverse() : [];
  const rest = [...DECK];
  for (const card of [top, ...known.flat(), ...first]) rest.splice(rest.indexOf(card), 1);
  const fresh = { turn: 0, direction: 1, penalty: 0, discards: [], top: { face, colour } };
  return {
    ...match,
    clues: undefined,
    pile: [...rest, ...first],
    discards: [top],
    table: { ...match.table, ...fresh, known, hands: known.map(({ length }) => length) },
  };
}

function after(match, ...actions) {
  for (const action of actions) {
    const player = action.match(/Ada|Ben|Cleo|Dan/)[0];
    const update = takeAction(match, player, action, seeded(1));
    if (!update.ok) throw new Error(update.refusal.message);
    match = update.value.match;
  }
  return match;
}

const choice = (level, match, name = 'Ada') =>
  createBot(seeded(1), { level })(viewMatch(match, name));

function tally(match, times = 6000) {
  const [bot, view] = [createBot(seeded(3), { level: 'random' }), viewMatch(match, 'Ada')];
  const shares = {};
  for (let i = 0; i < times; i++) {
    const action = bot(view);
    shares[action] = (shares[action] ?? 0) + 1 / times;
  }
  return shares;
}

const MANY = '1 green, 2 green, 3 yellow, 4 yellow, 6 blue, 8 blue';
const QUIET = { calls: false, challenges: false };

describe('a view tells what a careful player knows', () => {
  const start = table('5 red', ['1 red, 2 blue, 7 blue', '1 blue, 3 blue, 4 green'], {
    ...QUIET,
    next: '9 yellow, 9 green',
  });
  const mayHold = (match) => viewMatch(match, 'Ada').players[1].mayHold;

  it('has the pile, the discards, and the drawn card for its drawer alone', () => {
    const drawn = after(start, 'draw Ada');
    expect(viewMatch(drawn, 'Ada')).toMatchObject({ pile: 100, you: { drawn: '9 yellow' } });
    expect(JSON.stringify(viewMatch(drawn, 'Ben'))).not.toContain('9 yellow');
    expect(viewMatch(after(drawn, 'pass Ada'), 'Ada').you.drawn).toBeNull();
    expect(viewMatch(after(start, '1 red Ada')).discards).toEqual(['5 red', '1 red']);
  });

  it('remembers on which colour a player drew, and forgets as new cards come', () => {
    const passed = after(start, '1 red Ada', 'draw Ben', 'pass Ben');
    expect(mayHold(passed)).toEqual({ red: 0, green: 4, blue: 4, yellow: 4 });
    const later = after(passed, 'draw Ada', 'pass Ada', '1 blue Ben', '2 blue Ada', 'draw Ben');
    expect(mayHold(later)).toEqual({ red: 1, green: 4, blue: 1, yellow: 4 });
  });

  it('stops trusting a player who lays the colour that they drew on', () => {
    const shy = table('5 red', ['1 red, 2 red, 7 red', '3 red, 4 red, 4 green'], {
      ...QUIET,
      next: '9 yellow',
    });
    const laid = after(shy, '1 red Ada', 'draw Ben', 'pass Ben', '2 red Ada', '3 red Ben');
    expect(mayHold(laid).red).toBe(3);
  });

  it('forgets when hands move', () => {
    const rules = [...PRESETS.official, 'seven-zero'];
    const moving = table('5 red', ['1 red, 0 red, 7 blue', MANY], {
      ...QUIET,
      rules,
      next: '9 yellow',
    });
    expect(mayHold(after(moving, '1 red Ada', 'draw Ben', 'pass Ben', '0 red Ada')).red).toBe(1);
  });
});

describe('the random bot', () => {
  it('lays each card of its hand as often, and calls any colour', () => {
    const shares = tally(table('5 red', ['1 red, 1 red, 5 blue, joker, 7 green', MANY], QUIET));
    const wilds = ['red', 'green', 'blue', 'yellow'].map((colour) => [
      `joker ${colour} Ada`,
      1 / 16,
    ]);
    const expected = [['1 red Ada', 2 / 4], ['5 blue Ada', 1 / 4], ...wilds];
    expect(Object.keys(shares)).toHaveLength(expected.length);
    for (const [action, share] of expected)
      expect(Math.abs(shares[action] - share)).toBeLessThan(0.02);
  });

  it('draws only for want of a card, plays one that fits, and else passes', () => {
    const rules = [...PRESETS.official, 'draw-again'];
    const stuck = (next) =>
      table('5 red', [MANY, MANY.replaceAll('green', 'red')], { rules, next });
    expect(choice('random', stuck('9 red'))).toBe('draw Ada');
    expect(choice('random', after(stuck('9 red'), 'draw Ada'))).toBe('9 red Ada');
    expect(choice('random', after(stuck('9 blue'), 'draw Ada'))).toBe('pass Ada');
  });

  it('always calls, and never catches, challenges or jumps in', () => {
    const rules = [...PRESETS.official, 'jump-in'];
    const start = table('5 red', ['1 red, +4', '7 red, 7 green, 2 red', '1 red, 6 blue, 9 blue'], {
      rules,
    });
    expect(choice('random', start)).toBe('uno Ada');
    const laid = after(start, '1 red Ada');
    expect(viewMatch(laid, 'Cleo').you.actions).toEqual(['1 red Cleo', 'caught Ada']);
    expect(choice('random', laid, 'Cleo')).toBeUndefined();
    expect(choice('random', laid, 'Ada')).toBe('uno Ada');
    expect(choice('random', after(start, '+4 red Ada'), 'Ben')).toBe('accept Ben');
  });
});

describe('the expert', () => {
  it('finds the run of cards that goes out at once', () => {
    let match = table('5 red', ['3 green, skip red, skip blue, +4', MANY], QUIET);
    for (let cards = 4; cards > 0; cards--) match = after(match, choice('expert', match));
    expect(viewMatch(match).winner).toBe('Ada');
  });

  it('leaves a rival with one card the colour that the rival drew on', () => {
    for (const colour of ['red', 'blue']) {
      const hands = [`9 ${colour}, 9 green, 4 red, 4 blue, 6 red, 6 blue`, '3 yellow'];
      let match = table(`5 ${colour}`, hands, { ...QUIET, next: '9 yellow, 4 green' });
      match = after(match, `9 ${colour} Ada`, 'draw Ben', '9 yellow Ben', '9 green Ada');
      match = {
        ...match,
        table: { ...match.table, turn: 0, top: { face: '4', colour: 'yellow' } },
      };
      expect(choice('expert', match)).toBe(`4 ${colour} Ada`);
    }
  });

  it('calls, catches, jumps in, and swaps for the smallest hand', () => {
    const rules = [...PRESETS.official, 'jump-in', 'seven-zero'];
    const start = table('5 red', ['1 red, 2 red', MANY, '1 red, 7 red, 9 blue, 9 green'], {
      rules,
    });
    expect(choice('expert', start)).toBe('uno Ada');
    expect(choice('expert', after(start, '1 red Ada'), 'Cleo')).toBe('caught Ada');
    const called = after(start, 'uno Ada', '1 red Ada');
    expect(choice('expert', called, 'Cleo')).toBe('1 red Cleo');
    const seven = after(called, 'draw Ben', 'pass Ben', '7 red Cleo');
    expect(choice('expert', seven, 'Cleo')).toBe('swap Cleo Ada');
  });
});

it.each(LEVELS)(
  '%s plays from a view of an earlier release, with some actions taken out',
  (level) => {
    const view = viewMatch(table('5 red', ['1 red, 2 red, 5 blue, 7 green', MANY]), 'Ada');
    const released = {
      ...view,
      pile: undefined,
      discards: undefined,
      challenges: undefined,
      players: view.players.map(({ name, cards }) => ({ name, cards })),
      you: { name: 'Ada', hand: view.you.hand, actions: ['2 red Ada', '5 blue Ada'] },
    };
    expect(released.you.actions).toContain(createBot(seeded(1), { level })(released));
  },
);

it('refuses an unknown level by name', () => {
  expect(() => createBot(Math.random, { level: 'master' })).toThrow(
    'there is no level "master"; the levels are random, house, expert',
  );
});

it('nextBotAction says when it has played for a bot', () => {
  const match = table('5 red', ['1 red, 2 red, 5 blue', MANY]);
  const fallback = { player: 'Ada', action: '1 red Ada', isFallback: true };
  expect(nextBotAction(match, () => () => 'nonsense')).toEqual(fallback);
  expect(nextBotAction(match, () => () => '1 red Ada')).toEqual({
    player: 'Ada',
    action: '1 red Ada',
  });
});
