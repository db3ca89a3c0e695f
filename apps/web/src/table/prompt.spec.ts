import { newsOf } from '../../test/news.js';
import { promptFor } from './prompt.js';

const PLAY = { kind: 'play', card: { face: '5', colour: 'red' } };
const [UNO, DRAW, PASS, SWAP] = ['uno', 'draw', 'pass', 'swap'].map((kind) => ({ kind }));

/** Ada's prompt at a table with Ben. */
function prompt({ hand, choices, drawn, bensCards = 5, ...table }) {
  return promptFor({
    status: 'playing',
    turn: 'Ada',
    top: '1 red',
    penalty: 0,
    calls: true,
    rules: [],
    news: [],
    players: [
      { name: 'Ada', cards: hand.length },
      { name: 'Ben', cards: bensCards },
    ],
    you: { name: 'Ada', hand, choices, drawn },
    ...table,
  });
}

describe('the warning to call UNO', () => {
  const hand = ['5 red', '9 blue'];

  it('comes before the last card but one is played', () => {
    const warning = 'Tap UNO! before you play, or you can be caught.';
    expect(prompt({ hand, choices: [PLAY, DRAW, UNO] }).warning).toBe(warning);
    expect(prompt({ hand, choices: [PLAY, PASS, UNO], drawn: '5 red' }).warning).toBe(warning);
  });

  it('is not given after the call, or if no card can be played', () => {
    expect(prompt({ hand, choices: [PLAY, DRAW] }).warning).toBeUndefined();
    expect(prompt({ hand, choices: [DRAW, UNO] }).warning).toBeUndefined();
  });

  it.each([{ kind: 'rotated' }, { kind: 'swapped', player: 'Ben', other: 'Ada' }])(
    'is given for a card that was handed over, also on your turn: %j',
    (event) => {
      const { warning } = prompt({ hand: ['5 red'], choices: [PLAY, UNO], news: newsOf(event) });
      expect(warning).toBe('You were handed one card: tap UNO! now.');
    },
  );

  it('comes before a 7 or a 0 can hand over one card', () => {
    const waiting = { hand, choices: [], turn: 'Ben', bensCards: 2, rules: ['seven-zero'] };
    expect(prompt(waiting).warning).toBe('If a 7 or 0 hands you one card, tap UNO! at once.');
    expect(prompt({ ...waiting, turn: 'Ada', choices: [SWAP], bensCards: 1 }).warning).toBe(
      'If you take a single card, tap UNO! at once.',
    );
    for (const change of [{ calls: false }, { rules: [] }, { bensCards: 3 }])
      expect(prompt({ ...waiting, ...change }).warning).toBeUndefined();
  });
});

it.each([
  [[DRAW], 'It does not fit: draw again.'],
  [[DRAW, PASS], 'It cannot be played: draw again, or pass.'],
  [[PASS], 'It cannot be played, and no other card may follow a draw.'],
])('after a draw with the choices %j, the hint is "%s"', (choices, hint) => {
  expect(prompt({ hand: ['9 blue'], drawn: '9 blue', choices }).hint).toBe(hint);
});
