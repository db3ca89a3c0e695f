import { seeded } from '../../test/notation.js';
import { createBot, dealMatch, DECK, LEVELS, nextBotAction, PRESETS } from '../index.js';
import { takeAction, viewMatch } from '../index.js';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dan'];
const cardsIn = (text) => text.split(', ');

/** A match in which Ada must play on `top`. The cards in `next` are the next ones to be drawn. */
function createMatch(top, hands, { next = '', ...options } = {}) {
  const { match } = dealMatch(NAMES.slice(0, hands.length), seeded(1), options).value;
  const known = hands.map(cardsIn);
  const [face, colour] = top.split(' ');
  const nextCards = next ? cardsIn(next).reverse() : [];
  const rest = [...DECK];
  for (const card of [top, ...known.flat(), ...nextCards]) rest.splice(rest.indexOf(card), 1);
  const fresh = { turn: 0, direction: 1, penalty: 0, discards: [], top: { face, colour } };
  return {
    ...match,
    clues: undefined,
    pile: [...rest, ...nextCards],
    discards: [top],
    table: { ...match.table, ...fresh, known, hands: known.map(({ length }) => length) },
  };
}

function applyActions(match, ...actions) {
  for (const action of actions) {
    const player = action.match(/Ada|Ben|Cleo|Dan/)[0];
    const update = takeAction(match, player, action, seeded(1));
    if (!update.ok) throw new Error(update.refusal.message);
    match = update.value.match;
  }
  return match;
}

const actionOf = (level, match, name = 'Ada') =>
  createBot(seeded(1), { level })(viewMatch(match, name));

/** How often the random bot chooses each of Ada's actions, as a share from 0 to 1. */
function sampleRandomBot(match, times = 6000) {
  const [bot, view] = [createBot(seeded(3), { level: 'random' }), viewMatch(match, 'Ada')];
  const shares = {};
  for (let i = 0; i < times; i++) {
    const action = bot(view);
    shares[action] = (shares[action] ?? 0) + 1 / times;
  }
  return shares;
}

const SIX_CARDS = '1 green, 2 green, 3 yellow, 4 yellow, 6 blue, 8 blue';
/** Nobody calls UNO or challenges a `+4`. */
const CARDS_ONLY = { calls: false, challenges: false };

describe('a view shows what an attentive player would know', () => {
  const start = createMatch('5 red', ['1 red, 2 blue, 7 blue', '1 blue, 3 blue, 4 green'], {
    ...CARDS_ONLY,
    next: '9 yellow, 9 green',
  });
  const mayHold = (match) => viewMatch(match, 'Ada').players[1].mayHold;

  it('shows the pile and the discards, and shows a drawn card only to the player who drew it', () => {
    const drawn = applyActions(start, 'draw Ada');
    expect(viewMatch(drawn, 'Ada')).toMatchObject({ pile: 100, you: { drawn: '9 yellow' } });
    expect(JSON.stringify(viewMatch(drawn, 'Ben'))).not.toContain('9 yellow');
    expect(viewMatch(applyActions(drawn, 'pass Ada'), 'Ada').you.drawn).toBeNull();
    expect(viewMatch(applyActions(start, '1 red Ada')).discards).toEqual(['5 red', '1 red']);
  });

  it('remembers the colour on which a player drew, and allows it again for newer cards', () => {
    const passed = applyActions(start, '1 red Ada', 'draw Ben', 'pass Ben');
    expect(mayHold(passed)).toEqual({ red: 0, green: 4, blue: 4, yellow: 4 });
    const later = applyActions(
      passed,
      'draw Ada',
      'pass Ada',
      '1 blue Ben',
      '2 blue Ada',
      'draw Ben',
    );
    expect(mayHold(later)).toEqual({ red: 1, green: 4, blue: 1, yellow: 4 });
  });

  it('drops that clue when the player plays the colour that they seemed to lack', () => {
    const holdingBack = createMatch('5 red', ['1 red, 2 red, 7 red', '3 red, 4 red, 4 green'], {
      ...CARDS_ONLY,
      next: '9 yellow',
    });
    const played = applyActions(
      holdingBack,
      '1 red Ada',
      'draw Ben',
      'pass Ben',
      '2 red Ada',
      '3 red Ben',
    );
    expect(mayHold(played).red).toBe(3);
  });

  it('drops all clues when the hands change owner', () => {
    const rules = [...PRESETS.official, 'seven-zero'];
    const moving = createMatch('5 red', ['1 red, 0 red, 7 blue', SIX_CARDS], {
      ...CARDS_ONLY,
      rules,
      next: '9 yellow',
    });
    expect(
      mayHold(applyActions(moving, '1 red Ada', 'draw Ben', 'pass Ben', '0 red Ada')).red,
    ).toBe(1);
  });
});

describe('the random bot', () => {
  it('plays each card that fits equally often, and calls each colour equally often', () => {
    const shares = sampleRandomBot(
      createMatch('5 red', ['1 red, 1 red, 5 blue, joker, 7 green', SIX_CARDS], CARDS_ONLY),
    );
    const wilds = ['red', 'green', 'blue', 'yellow'].map((colour) => [
      `joker ${colour} Ada`,
      1 / 16,
    ]);
    const expected = [['1 red Ada', 2 / 4], ['5 blue Ada', 1 / 4], ...wilds];
    expect(Object.keys(shares)).toHaveLength(expected.length);
    for (const [action, share] of expected)
      expect(Math.abs(shares[action] - share)).toBeLessThan(0.02);
  });

  it('draws only if no card fits, then plays the drawn card if it fits, and otherwise passes', () => {
    const rules = [...PRESETS.official, 'draw-again'];
    const withNothingToPlay = (next) =>
      createMatch('5 red', [SIX_CARDS, SIX_CARDS.replaceAll('green', 'red')], { rules, next });
    expect(actionOf('random', withNothingToPlay('9 red'))).toBe('draw Ada');
    expect(actionOf('random', applyActions(withNothingToPlay('9 red'), 'draw Ada'))).toBe(
      '9 red Ada',
    );
    expect(actionOf('random', applyActions(withNothingToPlay('9 blue'), 'draw Ada'))).toBe(
      'pass Ada',
    );
  });

  it('always calls UNO, and never catches, challenges or jumps in', () => {
    const rules = [...PRESETS.official, 'jump-in'];
    const hands = ['1 red, +4', '7 red, 7 green, 2 red', '1 red, 6 blue, 9 blue'];
    const start = createMatch('5 red', hands, { rules });
    expect(actionOf('random', start)).toBe('uno Ada');
    const played = applyActions(start, '1 red Ada');
    expect(viewMatch(played, 'Cleo').you.actions).toEqual(['1 red Cleo', 'caught Ada']);
    expect(actionOf('random', played, 'Cleo')).toBeUndefined();
    expect(actionOf('random', played, 'Ada')).toBe('uno Ada');
    expect(actionOf('random', applyActions(start, '+4 red Ada'), 'Ben')).toBe('accept Ben');
  });
});

describe('the expert', () => {
  it('finds the sequence of cards that goes out in one turn', () => {
    let match = createMatch('5 red', ['3 green, skip red, skip blue, +4', SIX_CARDS], CARDS_ONLY);
    for (let cards = 4; cards > 0; cards--) match = applyActions(match, actionOf('expert', match));
    expect(viewMatch(match).winner).toBe('Ada');
  });

  it('plays the colour that an opponent with one card has shown to lack', () => {
    for (const colour of ['red', 'blue']) {
      const hands = [`9 ${colour}, 9 green, 4 red, 4 blue, 6 red, 6 blue`, '3 yellow'];
      let match = createMatch(`5 ${colour}`, hands, { ...CARDS_ONLY, next: '9 yellow, 4 green' });
      match = applyActions(match, `9 ${colour} Ada`, 'draw Ben', '9 yellow Ben', '9 green Ada');
      match = {
        ...match,
        table: { ...match.table, turn: 0, top: { face: '4', colour: 'yellow' } },
      };
      expect(actionOf('expert', match)).toBe(`4 ${colour} Ada`);
    }
  });

  it.each([
    ['7 red, 3 green', `${SIX_CARDS}, 9 blue`, 'draw Ada'],
    ['7 red, 7 blue', `${SIX_CARDS}, 9 blue`, '7 red Ada'],
    ['7 red, 7 blue', SIX_CARDS, 'draw Ada'],
    ['7 red, 7 blue, 0 red', SIX_CARDS, '0 red Ada'],
  ])(
    'keeps one 7 or 0 in reserve, or two against a small hand: %s against %s',
    (ada, ben, action) => {
      const rules = [...PRESETS.official, 'seven-zero'];
      const match = createMatch('5 red', [ada, ben], { ...CARDS_ONLY, rules });
      expect(actionOf('expert', match)).toBe(action);
    },
  );

  it('calls UNO, catches, jumps in, and swaps for the smallest hand', () => {
    const rules = [...PRESETS.official, 'jump-in', 'seven-zero'];
    const hands = ['1 red, 2 red', SIX_CARDS, '1 red, 7 red, 9 blue, 9 green'];
    const start = createMatch('5 red', hands, { rules });
    expect(actionOf('expert', start)).toBe('uno Ada');
    expect(actionOf('expert', applyActions(start, '1 red Ada'), 'Cleo')).toBe('caught Ada');
    const called = applyActions(start, 'uno Ada', '1 red Ada');
    expect(actionOf('expert', called, 'Cleo')).toBe('1 red Cleo');
    const seven = applyActions(called, 'draw Ben', 'pass Ben', '7 red Cleo');
    expect(actionOf('expert', seven, 'Cleo')).toBe('swap Cleo Ada');
  });
});

it.each(LEVELS)(
  '%s plays from a view of an earlier release, with some actions taken out',
  (level) => {
    const view = viewMatch(
      createMatch('5 red', ['1 red, 2 red, 5 blue, 7 green', SIX_CARDS]),
      'Ada',
    );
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

it('refuses an unknown level, and names it in the message', () => {
  expect(() => createBot(Math.random, { level: 'master' })).toThrow(
    'there is no level "master"; the levels are random, house, expert',
  );
});

it('nextBotAction says when it has replaced an illegal answer with a fallback', () => {
  const match = createMatch('5 red', ['1 red, 2 red, 5 blue', SIX_CARDS]);
  const fallback = { player: 'Ada', action: '1 red Ada', isFallback: true };
  expect(nextBotAction(match, () => () => 'nonsense')).toEqual(fallback);
  expect(nextBotAction(match, () => () => '1 red Ada')).toEqual({
    player: 'Ada',
    action: '1 red Ada',
  });
});
