import { UseCases } from '@arbitro/adapters/inversify';
import { findConflict, type Capoccione } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { created, JsonApi, KeyHeader, sendCreated } from '../http/json-api.js';
import { problems } from '../http/problem-schema.js';
import { Workers } from '../http/workers.js';
import { Api } from '../identifiers.js';
import type { COACH_JOBS } from './jobs.js';
import { MastroOf } from './mastro.js';
import { accepted, problemOf } from './refusals.js';
import { Answer, Game, GameId, Hint, NewBet, NewGame, Retry, Review } from './schemas.js';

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
    @inject(Workers) private readonly workers: Workers<typeof COACH_JOBS>,
    @inject(MastroOf) private readonly mastroOf: MastroOf,
    @inject(JsonApi) private readonly json: JsonApi,
    @inject(Api.Random) private readonly random: () => number,
  ) {}

  register(app: App): void {
    this.json.serve(app);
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
          ...about('startGame', 'Start a game'),
          body: NewGame,
          response: { 201: created(Game), ...problems(413, 422) },
        },
      },
      async ({ body }, reply) => {
        const conflict = findConflict(body);
        if (conflict) throw problemOf(conflict);
        const game = accepted(await capoccione.start(this.mastroOf(body), body));
        return sendCreated(reply, `${GAMES}/${game.id}`, game);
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
          headers: KeyHeader,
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

    app.post(
      `${GAMES}/:id/retry`,
      {
        schema: {
          ...about('retry', 'Try a finished game again from one of its bets'),
          params: GameId,
          body: Retry,
          response: { 201: created(Game), ...problems(404, 409, 413, 422) },
        },
      },
      async ({ params, body }, reply) => {
        const game = accepted(await capoccione.retry(params.id, body.bet, this.random));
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
          ...about('hint', 'Ask for the best bet'),
          params: GameId,
          response: { 200: Hint, ...problems(403, 404, 409) },
        },
      },
      async ({ params }, reply) => {
        const { mode, bets } = accepted(await capoccione.findForHint(params.id));
        return accepted(await workers.run(reply, 'hint', mode, bets));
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
      async ({ params }, reply) => {
        const { mode, secret, bets } = accepted(await capoccione.findForReview(params.id));
        return accepted(
          await workers.run(
            reply,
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
