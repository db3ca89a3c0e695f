import fc from 'fast-check';
import { anySequence, everySequence, groupByClue } from '../../test/notation.js';
import { averageBets, Coach } from '../coach/index.js';
import {
  arrenditi,
  Capoccione,
  dailySecret,
  formatResult,
  markBet,
  newGame,
  retryGame,
  scommetti,
  viewGame,
} from '../index.js';

const dateOf = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);
const play = (game, bets) =>
  bets.reduce((before, bet) => scommetti(before, bet, `key ${bet}`).value ?? before, game);
const secretsThatFit = (bets, length = 5) =>
  everySequence(length).filter((secret) =>
    bets.every(
      (bet) =>
        JSON.stringify(markBet(secret, bet.sequence)) ===
        JSON.stringify({ beccati: bet.beccati, quasiBeccati: bet.quasiBeccati }),
    ),
  );

describe("the day's puzzle", () => {
  it.each([
    ['1969-12-31', 'GNNGG'],
    ['2026-12-25', 'VNVRN'],
    ['2026-12-26', 'VNGNN'],
    ['2028-02-29', 'NRNVN'],
  ])('of %s is %s in every release', (date, secret) =>
    expect(dailySecret(date).value).toBe(secret),
  );

  it('has 1,024 secrets in 1,024 days, and one day tells nothing of the next', () => {
    const secrets = Array.from({ length: 1024 }, (_, day) => dailySecret(dateOf(day - 500)).value);
    expect(new Set(secrets).size).toBe(1024);
    for (let peg = 0; peg < 5; peg++) {
      const kept = secrets.filter((secret, day) => secret[peg] === secrets.at(day - 1)[peg]).length;
      expect(Math.abs(kept - 256)).toBeLessThan(60);
    }
  });

  it.each([
    ...['2026-02-30', '2026-13-01', '25/12/2026', ''].map((daily) => ['bad-date', { daily }]),
    ...[{ hints: true }, { dodging: true }, { mode: 'allenamento' }, { daily: '2026-12-26' }].map(
      (options) => ['conflicting-options', options],
    ),
  ])('is refused as %s with %j', (code, options) => {
    expect(
      newGame('', dailySecret('2026-12-25').value, { daily: '2026-12-25', ...options }).refusal
        .code,
    ).toBe(code);
  });

  it('has no hints, and a result that shows no colour', () => {
    const { value: secret } = dailySecret('2026-12-25');
    const game = newGame('', secret, { daily: '2026-12-25' }).value;
    expect(viewGame(game)).toMatchObject({ daily: '2026-12-25', hints: false });
    expect(formatResult(viewGame(play(game, [secret])))).toBe('Capoccione 2026-12-25 1/12\n●●●●●');
    const lost = arrenditi(
      play(newGame('', 'RNVG', { mode: 'allenamento' }).value, ['RVRR']),
    ).value;
    expect(formatResult(viewGame(lost))).toBe('Capoccione allenamento X\n●○··');
  });
});

describe('a Mastro who dodges', () => {
  it('gives the reply that leaves the most secrets, and never changes an earlier reply', () =>
    fc.assert(
      fc.property(anySequence(4), fc.array(anySequence(4), { maxLength: 7 }), (secret, bets) => {
        let game = newGame('', secret, { mode: 'allenamento', dodging: true }).value;
        for (const bet of bets) {
          const before = viewGame(game);
          if (before.status !== 'playing') break;
          game = scommetti(game, bet).value;
          const [best] = groupByClue(secretsThatFit(before.bets, 4), bet).sort(
            (a, b) =>
              b.secrets.length - a.secrets.length ||
              a.clue.beccati - b.clue.beccati ||
              a.clue.quasiBeccati - b.clue.quasiBeccati,
          );
          expect(viewGame(game).bets).toMatchObject([
            ...before.bets,
            best?.clue ?? { reply: 'Bravone!' },
          ]);
        }
      }),
      { numRuns: runs(40) },
    ));

  it('is beaten by the coach within 5 bets, and the figures of the review add up to that number', () => {
    const coach = new Coach();
    let game = newGame('', 'RRNNV', { dodging: true }).value;
    while (viewGame(game).status === 'playing')
      game = scommetti(game, coach.hint(viewGame(game).bets).value.bet).value;
    expect([viewGame(game).status, game.bets.length <= 5]).toEqual(['won', true]);
    const { bets } = coach.review(
      game.secret,
      game.bets.map(({ sequence }) => sequence),
    ).value;
    expect(
      bets.reduce((sum, { betsLost, luck }) => sum + betsLost - luck, averageBets('partita')),
    ).toBeCloseTo(bets.length);
  });
});

describe('trying again', () => {
  const finished = arrenditi(
    play(newGame('old', 'RVGGN', { hints: false, dodging: true }).value, [
      'RRNNV',
      'GGVVR',
      'NNNNN',
    ]),
  ).value;

  it('keeps the earlier bets without their keys, and can draw each secret that fits them', () => {
    const possible = secretsThatFit(viewGame(finished).bets.slice(0, 2));
    const games = possible.map(
      (_, i) => retryGame(finished, 3, 'new', () => (i + 0.5) / possible.length).value,
    );
    expect(games.map(({ secret }) => secret)).toEqual(possible);
    expect(games[0]).toEqual({
      id: 'new',
      mode: 'partita',
      secret: possible[0],
      hints: false,
      surrendered: false,
      retriedFrom: 3,
      bets: [{ sequence: 'RRNNV' }, { sequence: 'GGVVR' }],
    });
  });

  it.each([0, 4, 1.5])('is refused from bet %d', (bet) => {
    expect(retryGame(finished, bet, 'new', Math.random).refusal.code).toBe('no-such-bet');
  });
});

it('a store that keeps only the fields of 1.0.0 works for every game except a dodging one', async () => {
  const rows = new Map();
  const store = {
    load: async (id) => rows.get(id),
    async save({ id, mode, secret, hints, bets, surrendered }, version) {
      rows.set(id, { game: { id, mode, secret, hints, bets, surrendered }, version: version + 1 });
      return true;
    },
  };
  const capoccione = new Capoccione(store, () => `${rows.size}`);
  const mastro = { secret: async () => ({ ok: true, value: 'RVGGN' }) };
  const { id } = (await capoccione.start(mastro)).value;
  expect((await capoccione.retry(id, 1, Math.random)).refusal.code).toBe('game-not-over');
  expect((await capoccione.scommetti(id, 'RVGGN')).value.reply).toBe('Bravone!');
  expect((await capoccione.retry(id, 1, Math.random)).value).toMatchObject({
    status: 'playing',
    bets: [],
  });
  expect((await capoccione.retry('nobody', 1, Math.random)).refusal.code).toBe('game-not-found');
  expect((await capoccione.start(mastro, { dodging: true })).refusal.code).toBe(
    'store-lacks-field',
  );
});
