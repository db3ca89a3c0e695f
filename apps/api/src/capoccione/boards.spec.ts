import { BOARDS } from '@arbitro/domain-capoccione';
import { GAMES } from '../../test/client.js';
import { problem, serve } from '../../test/in-process.js';

const HINTS = '/v1/capoccione/hints';

/** Clues as the command line writes them: "RRGG:1:1 RGBY:0:2". */
const cluesOf = (text) =>
  text.split(' ').map((clue) => {
    const [sequence, ...marks] = clue.split(':');
    const [beccati, quasiBeccati] = marks.map(Number);
    return { sequence, beccati, quasiBeccati };
  });

let api;
beforeAll(async () => (api = await serve()));

describe('a game on another board', () => {
  it('is played, coached, reviewed and tried again', async () => {
    const board = { pegs: 3, colours: ['rouge', 'bleu', 'blanc', 'écru'], repeats: false };
    const game = await api.start({ board, secret: 'blanc bleu écru' });
    expect(await api.bet(game, 'RRB')).toMatchObject(problem(422, 'repeated-colour', '"R"'));
    expect(await api.bet(game, 'RBX')).toMatchObject(problem(422, 'unknown-colour', 'L blanc'));
    const { body } = await api.bet(game, 'Bleu Blanc Écru');
    expect(body).toMatchObject({ reply: 'OK QUASI,QUASI', game: { length: 3, betsLeft: 11 } });
    expect(body.game.board.colours.at(-1)).toEqual({ initial: 'É', name: 'écru' });
    expect((await api.get(`${game}/hint`)).body.possible).toBe(3);

    await api.bet(game, 'LBÉ');
    expect((await api.get(`${game}/review`)).body).toMatchObject({
      bets: [{ possibleBefore: 24, possibleAfter: 3 }, { couldWin: true }],
      averageBets: expect.any(Number),
    });
    const retried = await api.post(`${game}/retry`, { bet: 2 });
    expect(retried.body).toMatchObject({ board: body.game.board, betsLeft: 11 });
    expect((await api.post(GAMES, { board: body.game.board })).body.board).toEqual(body.game.board);
  });

  it.each([
    ['classic', 'partita', BOARDS.classic],
    ['bulls-and-cows', 'allenamento', BOARDS['bulls-and-cows']],
    ['allenamento', 'allenamento', undefined],
    [{}, 'partita', undefined],
  ])('on %j is a %s', async (choice, mode, board) => {
    const { body } = await api.post(GAMES, { board: choice, dodging: true });
    expect([body.mode, body.board]).toEqual([mode, board]);
  });

  it.each([
    [{ board: 'classic', mode: 'partita' }, problem(400, 'conflicting-options')],
    [{ board: 'classic', daily: '2026-12-25' }, problem(400, 'conflicting-options')],
    [{ board: 'partita', daily: '2026-12-25' }, problem(400, 'conflicting-options')],
    [{ secret: 'RGBY' }, problem(422, 'unknown-colour', '"board": "classic"')],
  ])('is refused with %j', async (options, expected) => {
    expect(await api.post(GAMES, options)).toMatchObject(expected);
  });
});

describe.each([GAMES, HINTS])('POST %s', (path) => {
  it.each([
    ['deluxe', 'there is no board "deluxe"'],
    [{ pegs: 7 }, 'from 2 to 6 pegs'],
    [{ pegs: 'four' }, 'found "four"'],
    [{ colors: 6 }, 'no field "colors"'],
    [{ colours: ['red', 'x'.repeat(31)] }, '30 characters'],
    [null, 'expected an object'],
  ])('refuses the board %j with its cause', async (board, cause) => {
    expect(await api.post(path, { board })).toMatchObject(problem(422, 'bad-board', cause));
  });
});

describe('a hint without a game', () => {
  it('solves a printed puzzle', async () => {
    const board = { from: 'bulls-and-cows', pegs: 3 };
    const clues = cluesOf('317:1:0 358:0:1 743:0:2 926:0:0 264:0:1');
    expect((await api.post(HINTS, { board, clues })).body).toEqual({
      bet: '487',
      possible: 1,
      expectedBets: 1,
      secrets: ['487'],
    });
  });

  it('is for a partita by default, and lists the first 100 secrets', async () => {
    const { bet, possible, secrets } = (await api.post(HINTS)).body;
    expect([bet, possible, secrets.length, secrets[1]]).toEqual(['RRNNV', 1024, 100, 'RRRRN']);
  });

  it('names every board that a refused bet would fit', async () => {
    expect(await api.post(HINTS, { clues: cluesOf('RRGG:1:1') })).toMatchObject(
      problem(422, 'wrong-length', '"board": "allenamento" or "board": "classic"'),
    );
  });

  it('says when it is an estimate', async () => {
    const { body } = await api.post(HINTS, { board: 'super', clues: cluesOf('RRGBY:1:2') });
    expect(body.isEstimate).toBe(true);
  });

  it.each([
    ['RRRR:0:0 RRRG:2:0', problem(422, 'contradictory-replies', 'bet 1 (RRRR)')],
    ['RGBY:3:1', problem(422, 'impossible-reply', 'bet 1 (RGBY)')],
    ['RGBY:-1:0', problem(422, 'impossible-reply')],
    ['RGBY:1:0 0834:1:0', problem(422, 'unknown-colour', '"board": "bulls-and-cows"')],
    ['RGBY:4:0', problem(409, 'game-over')],
    ['RGBY:0.5:0', problem(400, 'malformed-request', 'clues/0/beccati')],
    [Array(101).fill('RGBY:1:0').join(' '), problem(400, 'malformed-request', '100 items')],
    [`${'R'.repeat(20_000)}:0:0`, problem(413, 'body-too-large')],
  ])('refuses bad clues (case %#)', async (text, expected) => {
    expect(await api.post(HINTS, { board: 'classic', clues: cluesOf(text) })).toMatchObject(
      expected,
    );
  });
});

it('answers a hint for the kata before the hints that wait on a large board', async () => {
  const server = await serve({ limits: { waitingJobs: 8, jobTimeoutMs: 120_000 } });
  const askOnKata = () => server.post(HINTS, { board: 'allenamento' });
  // The first hint starts the thread, so the next one has almost no work to do.
  await askOnKata();

  const cancellation = new AbortController();
  const answered = [];
  async function askOnLargeBoard(_, i) {
    // Each board is different, so that no coach can answer from its cache.
    const board = { pegs: 6, colours: 10, maxBets: 20 + i };
    const { status } = await fetch(server.url + HINTS, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ board, clues: cluesOf('RGBYOP:1:2') }),
      signal: cancellation.signal,
    });
    if (status === 200) answered.push(i);
    return status;
  }
  const large = Array.from({ length: 12 }, askOnLargeBoard);
  // The first answer is a refusal, which shows that the queue of the other boards is full.
  expect(await Promise.race(large)).toBe(503);

  expect((await askOnKata()).body.bet).toBe('RRNV');
  expect(answered.length).toBeLessThan(8);
  cancellation.abort();
  await Promise.allSettled(large);
}, 60_000);
