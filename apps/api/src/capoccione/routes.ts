import { UseCases } from '@arbitro/adapters/inversify';
import { findConflict, type Capoccione } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { sendCreated, withLocationHeader } from '../http/created.js';
import { IdempotencyKeyHeader } from '../http/idempotency-key.js';
import { JsonHooks } from '../http/json-hooks.js';
import { errorResponses } from '../http/problem-schema.js';
import { Workers } from '../http/workers.js';
import { Api } from '../identifiers.js';
import type { COACH_JOBS } from './jobs.js';
import { MastroOf } from './mastro.js';
import { problemOf, valueOrThrow } from './refusals.js';
import { Answer, Game, GameId, Hint, NewBet, NewGame, Retry, Review } from './schemas.js';

const GAMES = '/v1/capoccione/games';

/** Describes a route in the OpenAPI document. */
const gameOperation = (operationId: string, summary: string): object => ({
  tags: ['Capoccione'],
  operationId,
  summary,
});

@injectable()
export class CapoccioneRoutes implements Routes {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Workers) private readonly workers: Workers<typeof COACH_JOBS>,
    @inject(MastroOf) private readonly mastroOf: MastroOf,
    @inject(JsonHooks) private readonly jsonHooks: JsonHooks,
    @inject(Api.Random) private readonly random: () => number,
  ) {}

  register(app: App): void {
    this.jsonHooks.addTo(app);
    app.addHook('onClose', () => this.workers.close());
    this.addGameRoutes(app);
    this.addCoachRoutes(app);
  }

  private addGameRoutes(app: App): void {
    const { capoccione } = this;

    app.post(
      GAMES,
      {
        schema: {
          ...gameOperation('startGame', 'Start a game'),
          body: NewGame,
          response: { 201: withLocationHeader(Game), ...errorResponses(413, 422) },
        },
      },
      async ({ body }, reply) => {
        const conflict = findConflict(body);
        if (conflict) throw problemOf(conflict);
        const game = valueOrThrow(await capoccione.start(this.mastroOf(body), body));
        return sendCreated(reply, `${GAMES}/${game.id}`, game);
      },
    );

    app.get(
      `${GAMES}/:id`,
      {
        schema: {
          ...gameOperation('getGame', 'Read a game'),
          params: GameId,
          response: { 200: Game, ...errorResponses(404) },
        },
      },
      async ({ params }) => valueOrThrow(await capoccione.find(params.id)),
    );

    app.post(
      `${GAMES}/:id/bets`,
      {
        schema: {
          ...gameOperation('bet', 'Bet (scommetti)'),
          params: GameId,
          headers: IdempotencyKeyHeader,
          body: NewBet,
          response: { 200: Answer, ...errorResponses(404, 409, 413, 422) },
        },
      },
      async ({ params, body, headers }) =>
        valueOrThrow(
          await capoccione.scommetti(params.id, body.sequence, headers['idempotency-key']),
        ),
    );

    app.post(
      `${GAMES}/:id/surrender`,
      {
        schema: {
          ...gameOperation('surrender', 'Give up (arrenditi)'),
          params: GameId,
          response: { 200: Answer, ...errorResponses(404, 409) },
        },
      },
      async ({ params }) => valueOrThrow(await capoccione.arrenditi(params.id)),
    );

    app.post(
      `${GAMES}/:id/retry`,
      {
        schema: {
          ...gameOperation('retry', 'Try a finished game again from one of its bets'),
          params: GameId,
          body: Retry,
          response: { 201: withLocationHeader(Game), ...errorResponses(404, 409, 413, 422) },
        },
      },
      async ({ params, body }, reply) => {
        const game = valueOrThrow(await capoccione.retry(params.id, body.bet, this.random));
        return sendCreated(reply, `${GAMES}/${game.id}`, game);
      },
    );
  }

  private addCoachRoutes(app: App): void {
    const { capoccione, workers } = this;

    app.get(
      `${GAMES}/:id/hint`,
      {
        schema: {
          ...gameOperation('hint', 'Ask for the best bet'),
          params: GameId,
          response: { 200: Hint, ...errorResponses(403, 404, 409) },
        },
      },
      async ({ params }, reply) => {
        const { mode, bets } = valueOrThrow(await capoccione.findForHint(params.id));
        return valueOrThrow(await workers.run(reply, 'hint', mode, bets));
      },
    );

    app.get(
      `${GAMES}/:id/review`,
      {
        schema: {
          ...gameOperation('review', 'Review a finished game'),
          params: GameId,
          response: { 200: Review, ...errorResponses(404, 409) },
        },
      },
      async ({ params }, reply) => {
        const { mode, secret, bets } = valueOrThrow(await capoccione.findForReview(params.id));
        const sequences = bets.map((bet) => bet.sequence);
        return valueOrThrow(await workers.run(reply, 'review', mode, secret, sequences));
      },
    );
  }
}
