import { UseCases } from '@arbitro/adapters/inversify';
import { boardOf, findConflict, type Capoccione, type GameView } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import type { Static } from 'typebox';
import type { App, Routes } from '../http/app.js';
import { sendCreated, withLocationHeader } from '../http/created.js';
import { IdempotencyKeyHeader } from '../http/idempotency-key.js';
import { JsonHooks } from '../http/json-hooks.js';
import { errorResponses } from '../http/problem-schema.js';
import { Api } from '../identifiers.js';
import { readBoard, refuseBadBoard, suggestBoard } from './boards.js';
import { MastroOf } from './mastro.js';
import { gameOperation, GAMES } from './operations.js';
import { problemOf, valueOrThrow } from './refusals.js';
import { Answer, Game, GameId, NewBet, NewGame, Retry } from './schemas.js';

@injectable()
export class CapoccioneRoutes implements Routes {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(MastroOf) private readonly mastroOf: MastroOf,
    @inject(JsonHooks) private readonly jsonHooks: JsonHooks,
    @inject(Api.Random) private readonly random: () => number,
  ) {}

  register(app: App): void {
    const { capoccione } = this;
    this.jsonHooks.addTo(app);

    app.post(
      GAMES,
      {
        preValidation: refuseBadBoard,
        schema: {
          ...gameOperation('startGame', 'Start a game'),
          body: NewGame,
          response: { 201: withLocationHeader(Game), ...errorResponses(413, 422) },
        },
      },
      async ({ body }, reply) => {
        const game = await this.startGame(body);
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

  private async startGame(body: Static<typeof NewGame>): Promise<GameView> {
    const board = body.board === undefined ? undefined : readBoard(body.board);
    const choice = { ...body, board };
    const conflict = findConflict(choice);
    if (conflict) throw problemOf(conflict);
    // `findConflict` accepts the partita's own board with `daily`, but this route accepts none.
    if (board && body.daily !== undefined)
      throw problemOf({ code: 'conflicting-options', message: "the day's puzzle takes no board" });
    const game = await this.capoccione.start(this.mastroOf(body), choice);
    const typed = body.secret === undefined ? [] : [body.secret];
    return valueOrThrow(suggestBoard(game, boardOf(choice), typed));
  }
}
