import fc from 'fast-check';
import { anyPosition, secretsOf } from '../../test/boards.js';
import { groupByClue } from '../../test/notation.js';
import {
  arrenditi,
  BOARDS,
  Capoccione,
  defineBoard,
  formatResult,
  isPossibleReply,
  markBet,
  newGame,
  parseSequence,
  retryGame,
  scommetti,
  viewGame,
} from '../index.js';

const SMALL = { maxPegs: 4, maxColours: 5 };
const LARGEST = defineBoard({ pegs: 6, colours: 10 }).value;

const play = (game, bets) =>
  bets.reduce((before, bet) => scommetti(before, bet).value ?? before, game);
const fits = (secret, { sequence, beccati, quasiBeccati }) => {
  const marks = markBet(secret, sequence);
  return marks.beccati === beccati && marks.quasiBeccati === quasiBeccati;
};
const secretsThatFit = (board, clues) =>
  secretsOf(board).filter((secret) => clues.every((clue) => fits(secret, clue)));

describe('a game on another board', () => {
  it('is lost at the limit of its board', () => {
    const game = play(newGame('', 'PPPP', { board: BOARDS.classic }).value, Array(11).fill('PRRR'));
    const { board, mode, length, status, betsLeft, bets } = viewGame(game);
    expect([board, mode, length, status, betsLeft]).toEqual([
      BOARDS.classic,
      'partita',
      4,
      'lost',
      0,
    ]);
    expect(bets.map(({ reply }) => reply)).toEqual([...Array(9).fill('OK'), 'Game over']);
  });

  it('is an allenamento if its bets have no limit, and refuses a forbidden repeat', () => {
    const game = newGame('', '0834', { board: BOARDS['bulls-and-cows'] }).value;
    expect(viewGame(game)).toMatchObject({ mode: 'allenamento', betsLeft: null });
    expect(scommetti(game, '1123').refusal.code).toBe('repeated-colour');
  });

  it.each([
    [BOARDS.partita, 'RVGGN', 'partita'],
    [
      defineBoard({ pegs: 4, colours: 'Rosso,Nero,Verde,Giallo', maxBets: null }).value,
      'RVGG',
      'allenamento',
    ],
  ])("has no board if that equals one of the kata's (case %#)", (board, secret, mode) => {
    expect(newGame('', secret, { board })).toStrictEqual(newGame('', secret, { mode }));
  });

  it.each([
    ['conflicting-options', { board: BOARDS.classic, mode: 'partita' }],
    ['conflicting-options', { board: BOARDS.classic, daily: '2026-12-25' }],
    ['bad-board', { board: { ...BOARDS.classic, pegs: 40 } }],
  ])('is refused as %s (case %#)', (code, options) => {
    expect(newGame('', 'RGBY', options).refusal.code).toBe(code);
  });

  it.each([
    [BOARDS.classic, 'RGBY', 'Capoccione classic 1/10\n●●●●'],
    [
      defineBoard({ pegs: 2, colours: '𠮷赤青' }).value,
      '𠮷赤',
      'Capoccione (2 pegs, 3 colours) 1/12\n●●',
    ],
  ])('names its board in its result (case %#)', (board, secret, result) => {
    expect(formatResult(viewGame(play(newGame('', secret, { board }).value, [secret])))).toBe(
      result,
    );
  });
});

describe('compared with a list of every secret', () => {
  const check = (test) => fc.assert(fc.property(anyPosition(SMALL), test), { numRuns: runs(60) });

  it('a Mastro who dodges gives the reply that leaves the most secrets', () =>
    check(({ board, secret, bets }) => {
      let game = newGame('', secret, { board, dodging: true }).value;
      for (const bet of bets) {
        const before = viewGame(game);
        if (before.status !== 'playing') break;
        game = scommetti(game, bet).value;
        const [best] = groupByClue(secretsThatFit(board, before.bets), bet).sort(
          (a, b) =>
            b.secrets.length - a.secrets.length ||
            a.clue.beccati - b.clue.beccati ||
            a.clue.quasiBeccati - b.clue.quasiBeccati,
        );
        const last = best?.clue ?? { reply: 'Bravone!' };
        expect(viewGame(game).bets).toMatchObject([...before.bets, last]);
      }
    }));

  it('trying again keeps the board, and draws from the secrets that fit', () =>
    check(({ board, secret, bets }) => {
      const played = play(newGame('', secret, { board }).value, bets);
      const game = arrenditi(played).value ?? played;
      const possible = secretsThatFit(board, viewGame(game).bets.slice(0, -1));
      for (const chance of [0, 0.4, 0.9999]) {
        const retried = retryGame(game, game.bets.length, '', () => chance).value;
        expect(retried.secret).toBe(possible[Math.floor(chance * possible.length)]);
        expect(retried.board).toEqual(game.board);
      }
    }));

  it('a reply is possible only if some secret gives it', () =>
    check(({ board, bets: [sequence] }) => {
      for (const beccati of [-1, 0, 0.5, 1, 2, 3, 4, 5])
        for (const quasiBeccati of [-1, 0, 0.5, 1, 2, 4]) {
          const clue = { sequence, beccati, quasiBeccati };
          expect(isPossibleReply(clue, board)).toBe(secretsThatFit(board, [clue]).length > 0);
        }
    }));
});

it('dodges and tries again among a million secrets', () => {
  const started = newGame('', 'RRRRRR', { board: LARGEST, dodging: true }).value;
  const game = arrenditi(play(started, ['RRRRRR', 'GBYOPW'])).value;
  // 9 to the power of 6 is more than half of all secrets.
  expect(viewGame(game).bets[0].reply).toBe('');
  expect(retryGame(game, 1, '', () => 0.1234565).value.secret).toBe('GBYOPW');
});

describe('an adapter that was written before boards', () => {
  const parse = async (board) => parseSequence('RVGGN', board);
  const board = defineBoard({ maxBets: 3 }).value;

  function capoccioneWith(toStored) {
    const rows = new Map();
    async function save(game, version) {
      rows.set(game.id, { game: toStored(game), version: version + 1 });
      return true;
    }
    return new Capoccione({ load: async (id) => rows.get(id), save }, () => `${rows.size}`);
  }

  it("gives secrets only for the kata's boards", async () => {
    const [capoccione, mastro] = [capoccioneWith((game) => game), { secret: parse }];
    expect((await capoccione.start(mastro, { board: BOARDS.partita })).ok).toBe(true);
    expect((await capoccione.start(mastro, { board })).refusal).toEqual({
      code: 'no-secret',
      message: expect.stringContaining('"secretFor"'),
    });
  });

  it.each([undefined, { pegs: 5 }, { pegs: 5, repeats: true, maxBets: 3 }, BOARDS.partita])(
    "stores only the kata's games, if it turns a board into %j",
    async (stored) => {
      const capoccione = capoccioneWith((game) => ({ ...game, board: game.board && stored }));
      const mastro = { secret: parse, secretFor: parse };
      expect((await capoccione.start(mastro, { board: BOARDS.partita })).ok).toBe(true);
      expect((await capoccione.start(mastro, { board })).refusal).toEqual({
        code: 'store-lacks-field',
        message: expect.stringContaining('"board"'),
      });
    },
  );
});
