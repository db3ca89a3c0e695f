import { BOARDS, Capoccione, newGame, parseMove, parseSequence, playGame } from '../index.js';

function mastro(secret) {
  const parse = async (board) => parseSequence(secret, board);
  return { secret: parse, secretFor: parse };
}

function newStore() {
  const games = new Map();
  return {
    load: async (id) => games.get(id),
    async save(game, buildsOn) {
      if ((games.get(game.id)?.version ?? 0) !== buildsOn) return false;
      games.set(game.id, { game, version: buildsOn + 1 });
      return true;
    },
  };
}

async function start(options, hostOptions) {
  const capoccione = new Capoccione(newStore(), () => 'id', hostOptions);
  return { capoccione, game: (await capoccione.start(mastro('RVGGN'), options)).value };
}

describe('Capoccione', () => {
  it('refuses a bad secret, and never replaces a game', async () => {
    const { capoccione } = await start();
    expect((await capoccione.start(mastro('RV'))).refusal.code).toBe('wrong-length');
    await expect(capoccione.start(mastro('RRRRR'))).rejects.toThrow('taken');
  });

  it.each(['find', 'findForHint', 'findForReview', 'arrenditi', 'scommetti'])(
    '%s refuses an unknown id',
    async (method) => {
      expect((await (await start()).capoccione[method]('other', 'RRRRR')).refusal.code).toBe(
        'game-not-found',
      );
    },
  );

  it('applies concurrent bets one after another', async () => {
    const { capoccione } = await start();
    const answers = await Promise.all(
      Array.from({ length: 40 }, () => capoccione.scommetti('id', 'RRRRR')),
    );
    const counts = answers.filter(({ ok }) => ok).map(({ value }) => value.game.bets.length);
    expect(counts.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  it('gives a repeated key its first answer, even after the end', async () => {
    const { capoccione } = await start();
    const first = await capoccione.scommetti('id', 'RRRRR', 'key');
    await capoccione.scommetti('id', 'NNNNN', 'another');
    await capoccione.arrenditi('id');
    expect(await capoccione.scommetti('id', 'r r r r r', 'key')).toEqual(first);
    expect((await capoccione.scommetti('id', 'GGGGG', 'key')).refusal.code).toBe(
      'idempotency-key-reused',
    );
    expect((await capoccione.find('id')).value.bets).toHaveLength(2);
  });

  it('allows hints during a game and the review after it', async () => {
    const { capoccione } = await start();
    expect((await capoccione.findForHint('id')).ok).toBe(true);
    expect((await capoccione.findForReview('id')).refusal.code).toBe('game-not-over');
    await capoccione.arrenditi('id');
    expect((await capoccione.findForHint('id')).refusal.code).toBe('game-over');
    expect((await capoccione.findForReview('id')).value.secret).toBe('RVGGN');
  });
});

describe('playGame', () => {
  async function play(lines, options) {
    const { capoccione, game } = await start(options);
    const moves = lines.map((text, i) => ({
      ...(text ? parseMove(text) : { kind: 'unreadable', message: '' }),
      line: i + 1,
    }));
    const received = [];
    const { status } = await playGame(capoccione, game, {
      ignaro: { next: async () => moves.shift() },
      output: { write: async (text) => received.push(text) },
      onRefusal: ({ line, code }) => received.push(`${line}: ${code}`),
      onHint: ({ bets }) => received.push(`hint after ${bets.length}`),
    });
    return [...received, status];
  }

  it('goes on after refusals and hints, and stops at the win', async () => {
    expect(await play(['RRRRR', 'RR', null, 'aiuto', 'RVGGN', 'RRRRR'])).toEqual([
      'OK\n',
      '2: wrong-length',
      '3: unreadable-line',
      'hint after 1',
      'Bravone!\n',
      'won',
    ]);
  });

  it('ends at a surrender, or when there are no more moves', async () => {
    expect(await play(['arrenditi'])).toEqual([
      'Game over! La Sequenza Segreta era: RVGGN\n',
      'surrendered',
    ]);
    expect(await play(['aiuto'], { hints: false })).toEqual(['1: hints-off', 'playing']);
  });
});

it.each(['facile', 'toString', null])('refuses the mode %s', async (mode) => {
  const refusal = {
    code: 'unknown-mode',
    message: expect.stringContaining('partita or allenamento'),
  };
  const { capoccione } = await start();
  expect(newGame('id', 'RVGGN', { mode })).toMatchObject({ refusal });
  expect(await capoccione.start(mastro('RVGGN'), { mode })).toMatchObject({ refusal });
});

it.each([
  [12, {}],
  [20, { board: { ...BOARDS.partita, maxBets: 20 } }],
])("plays a game of %i bets to its end, although the host's limit is 3", async (bets, options) => {
  const { capoccione } = await start(options, { maxBets: 3 });
  const replies = [];
  for (let i = 0; i < bets; i++)
    replies.push((await capoccione.scommetti('id', 'RRRRR')).value.reply);
  expect(replies).toEqual([...Array(bets - 1).fill('OK'), 'Game over']);
});

it("refuses bets past the host's limit, but still answers a repeated key and a surrender", async () => {
  const { capoccione } = await start(
    { board: { ...BOARDS.partita, maxBets: null } },
    { maxBets: 1 },
  );
  await capoccione.scommetti('id', 'RRRRR', 'key');
  expect((await capoccione.scommetti('id', 'NNNNN')).refusal.code).toBe('too-many-bets');
  expect((await capoccione.scommetti('id', 'RRRRR', 'key')).value.reply).toBe('OK');
  expect((await capoccione.arrenditi('id')).value.game.status).toBe('surrendered');
});

it.each([
  ['allenamento', 'RVGG', 2],
  ['partita', 'RVGGN', 4],
])(
  'in %s, answers repeated bets, and stores them only if bets are limited',
  async (mode, secret, kept) => {
    const capoccione = new Capoccione(newStore(), () => 'id');
    const { value: started } = await capoccione.start(mastro(secret), { mode });
    const moves = ['R', 'G', 'r', 'R'].map((peg) => parseMove(peg.repeat(secret.length)));
    const replies = [];
    const game = await playGame(capoccione, started, {
      ignaro: { next: async () => moves.shift() },
      output: { write: async (text) => replies.push(text) },
      keepRepeats: false,
    });
    expect([replies.join(''), game.bets.length]).toEqual(['OK\nOK,OK\nOK\nOK\n', kept]);
  },
);
