import fc from 'fast-check';
import { anySequence } from '../../test/notation.js';
import {
  arrenditi,
  checkBet,
  displayReply,
  formatReply,
  lastReply,
  markBet,
  newGame,
  parseMove,
  parseReply,
  parseSequence,
  scommetti,
  viewGame,
} from '../index.js';

const play = (secret, bets, mode) =>
  bets.reduce((game, bet) => scommetti(game, bet).value, newGame('id', secret, { mode }).value);
const replyTo = (...args) => lastReply(viewGame(play(...args)));
const wrongBets = (count, bet = 'VVVVV') => Array(count).fill(bet);

describe("the statement's examples", () => {
  it.each([
    ['rosso, verde, giallo, giallo, nero', 'RVGGN'],
    ['rosso, verde, giallo, giallo, giallo', 'RVGGG'],
    ['verde, verde, rosso, nero, giallo', 'VVRNG'],
    ['nero, nero, nero, nero, nero', 'NNNNN'],
  ])('a surrender reveals %s as %s', (secret, initials) => {
    const game = viewGame(arrenditi(play(secret, [])).value);
    expect(lastReply(game)).toBe(`Game over! La Sequenza Segreta era: ${initials}`);
  });

  it.each([
    ['RRRRR', 'RRRRR', 5, 'Bravone!'],
    ['RRRRR', 'VVVVV', 0, ''],
    ['RRRRR', 'VVRVV', 1, 'OK'],
    ['RVRVR', 'VRVRV', 0, ' QUASI,QUASI,QUASI,QUASI'],
    ['RVNGG', 'GVRGV', 2, 'OK,OK QUASI,QUASI'],
    ['GGGGG', 'GGVGG', 4, 'OK,OK,OK,OK'],
    ['RGRGV', 'RNRNV', 3, 'OK,OK,OK'],
    ['RRNNV', 'RRVNN', 3, 'OK,OK,OK QUASI,QUASI'],
    ['RRNNV', 'NGGGG', 0, ' QUASI'],
  ])('against %s, %s has %i beccati and gets %j', (secret, bet, beccati, reply) => {
    expect(viewGame(play(secret, [bet])).bets).toMatchObject([{ beccati, reply }]);
  });

  it('draws the leading space for people', () => {
    expect([' QUASI', 'OK QUASI'].map(displayReply)).toEqual(['_QUASI', 'OK QUASI']);
  });
});

describe('a game', () => {
  it('is lost at the twelfth wrong bet, and can be won at the twelfth', () => {
    expect(viewGame(play('RRRRR', wrongBets(11)))).toMatchObject({
      status: 'playing',
      betsLeft: 1,
    });
    expect(viewGame(play('RRRRR', wrongBets(12))).bets.map(({ reply }) => reply)).toEqual([
      ...Array(11).fill(''),
      'Game over',
    ]);
    expect(replyTo('RRRRR', [...wrongBets(11), 'RRRRR'])).toBe('Bravone!');
  });

  it('has four colours and no limit in allenamento', () => {
    const game = viewGame(play('RNVG', wrongBets(30, 'RRNN'), 'allenamento'));
    expect(game).toMatchObject({ status: 'playing', length: 4, betsLeft: null });
    expect(lastReply(game)).toBe('OK QUASI');
  });

  it.each([[['RRRRR']], [wrongBets(12)]])(
    'refuses moves and shows its secret once over',
    (bets) => {
      const game = play('RRRRR', bets);
      expect(
        [scommetti(game, 'RRRRR'), arrenditi(game)].map(({ refusal }) => refusal.code),
      ).toEqual(['game-over', 'game-over']);
      expect(viewGame(game).secret).toBe('RRRRR');
    },
  );

  it('hides its secret until then', () => {
    expect(JSON.stringify(viewGame(play('RVGGN', wrongBets(11))))).not.toContain('RVGGN');
  });

  it('checks a bet without placing it', () => {
    expect(checkBet(play('RRRRR', []), 'r v g g n')).toEqual({ ok: true, value: 'RVGGN' });
    expect(newGame('id', 'RRRR').refusal.code).toBe('wrong-length');
  });
});

describe('typed text', () => {
  it.each([
    'rvggn',
    'R;V;G;G;N;',
    '"r","v","g","g","n"',
    'Red green YELLOW yellow black',
    'rossoverdegiallogiallonero',
    'rv giallo\u00a0gn',
  ])('%s is RVGGN', (text) => expect(parseSequence(text, 5).value).toBe('RVGGN'));

  it.each([
    ['RVGG', 'expected 5 pegs, found 4'],
    ['RVGGX', '"X" in "RVGGX" is not a colour; the colours are'],
    ['RGGBB', 'initials are the Italian ones'],
    ['RBYYG', '"B" in "RBYYG" is not a colour; initials are the Italian ones'],
    ['r v y y n', '"y" is not a colour; initials are the Italian ones'],
    ['rosso viola', '"viola" is not a colour'],
    [`\u001b[2J${'x'.repeat(99)}`, `"\ufffd[2J${'x'.repeat(16)}…"`],
  ])('%j is refused with its cause', (text, words) => {
    expect(parseSequence(text, 5).refusal.message).toContain(words);
  });

  it.each([
    ['Scommetti r v g g n', { kind: 'bet', sequence: 'r v g g n' }],
    ['"ARRENDITI";;', { kind: 'surrender' }],
    ['surrender', { kind: 'surrender' }],
    [' Aiuto ', { kind: 'hint' }],
    ['hint', { kind: 'hint' }],
  ])('%j is a move', (text, move) => expect(parseMove(text)).toEqual(move));

  it.each([
    ['_QUASI', 0, 1],
    ['2 1', 2, 1],
    ['0 0', 0, 0],
    ['ok ok', 2, 0],
    ['bravone', 5, 0],
  ])('%j is a reply', (text, beccati, quasiBeccati) =>
    expect(parseReply(text, 5).value).toEqual({ beccati, quasiBeccati }),
  );

  it.each(['2', 'OK 1', 'maybe'])('%j is no reply', (text) =>
    expect(parseReply(text, 5).refusal.code).toBe('unreadable-reply'),
  );

  it('is a plain sequence or a refusal, whatever it is', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), anySequence(5)), (text) => {
        const result = parseSequence(text, 5);
        expect(result.value ?? result.refusal.message).toMatch(
          result.ok ? /^[RNVG]{5}$/ : /^\P{Cc}*(colour|pegs)\P{Cc}*$/u,
        );
      }),
    );
  });
});

it('marks are symmetric, never exceed the length, and survive being put into words', () => {
  fc.assert(
    fc.property(anySequence(5), anySequence(5), (a, b) => {
      const marks = markBet(a, b);
      expect(markBet(b, a)).toEqual(marks);
      expect(marks.beccati + marks.quasiBeccati).toBeLessThanOrEqual(5);
      expect(parseReply(formatReply(marks, 5), 5).value).toEqual(marks);
    }),
    { numRuns: runs(500) },
  );
});
