import { UseCases } from '@arbitro/adapters/inversify';
import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { RandomSequenceSource } from '@arbitro/adapters/random';
import type { Capoccione } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../app.js';
import { accepted } from '../problems.js';
import {
  Answer,
  BetHeaders,
  Game,
  GameId,
  Hint,
  NewBet,
  NewGame,
  Review,
} from '../schemas/capoccione.js';
import { problems } from '../schemas/problem.js';
import { Workers } from '../workers/workers.js';

const GAMES = '/v1/capoccione/games';

const about = (operationId: string, summary: string): object => ({
  tags: ['Capoccione'],
  operationId,
  summary,
});

@injectable()
export class CapoccioneRoutes implements Routes {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Workers) private readonly workers: Workers,
  ) {}

  register(app: App): void {
    app.addHook('onRequest', (request, reply, done) => {
      reply.header('cache-control', 'no-store');
      // Many clients name a content type for a body that they do not send.
      const { 'content-length': length = '0', 'transfer-encoding': chunked } = request.headers;
      if (length === '0' && !chunked) delete request.headers['content-type'];
      done();
    });
    app.addHook('preValidation', (request, _, done) => {
      if (request.body === undefined) request.body = {};
      done();
    });
    this.addGameRoutes(app);
    this.addCoachRoutes(app);
  }

  private addGameRoutes(app: App): void {
    const { capoccione } = this;

    app.post(
      GAMES,
      {
        schema: {
          ...about('startGame', 'Start a game'),
          body: NewGame,
          response: { 201: Game, ...problems(413, 422) },
        },
      },
      async ({ body: { secret, ...options } }, reply) => {
        const mastro =
          secret === undefined ? new RandomSequenceSource() : new MemorySequenceSource(secret);
        const game = accepted(await capoccione.start(mastro, options));
        return reply.code(201).header('location', `${GAMES}/${game.id}`).send(game);
      },
    );

    app.get(
      `${GAMES}/:id`,
      {
        schema: {
          ...about('getGame', 'Read a game'),
          params: GameId,
          response: { 200: Game, ...problems(404) },
        },
      },
      async ({ params }) => accepted(await capoccione.find(params.id)),
    );

    app.post(
      `${GAMES}/:id/bets`,
      {
        schema: {
          ...about('bet', 'Bet (scommetti)'),
          params: GameId,
          headers: BetHeaders,
          body: NewBet,
          response: { 200: Answer, ...problems(404, 409, 413, 422) },
        },
      },
      async ({ params, body, headers }) =>
        accepted(await capoccione.scommetti(params.id, body.sequence, headers['idempotency-key'])),
    );

    app.post(
      `${GAMES}/:id/surrender`,
      {
        schema: {
          ...about('surrender', 'Give up (arrenditi)'),
          params: GameId,
          response: { 200: Answer, ...problems(404, 409) },
        },
      },
      async ({ params }) => accepted(await capoccione.arrenditi(params.id)),
    );
  }

  private addCoachRoutes(app: App): void {
    const { capoccione, workers } = this;

    app.get(
      `${GAMES}/:id/hint`,
      {
        schema: {
          ...about('hint', 'Ask for the best bet'),
          params: GameId,
          response: { 200: Hint, ...problems(403, 404, 409) },
        },
      },
      async ({ params }) => {
        const { mode, bets } = accepted(await capoccione.findForHint(params.id));
        return accepted(await workers.run('hint', mode, bets));
      },
    );

    app.get(
      `${GAMES}/:id/review`,
      {
        schema: {
          ...about('review', 'Review a finished game'),
          params: GameId,
          response: { 200: Review, ...problems(404, 409) },
        },
      },
      async ({ params }) => {
        const { mode, secret, bets } = accepted(await capoccione.findForReview(params.id));
        return accepted(
          await workers.run(
            'review',
            mode,
            secret,
            bets.map((bet) => bet.sequence),
          ),
        );
      },
    );
  }
}
