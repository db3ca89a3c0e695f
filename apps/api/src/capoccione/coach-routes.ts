import { UseCases } from '@arbitro/adapters/inversify';
import { boardOf, nameOfBoard, type Board, type Capoccione } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { JsonHooks } from '../http/json-hooks.js';
import { errorResponses } from '../http/problem-schema.js';
import { Workers } from '../http/workers.js';
import { readBoard, refuseBadBoard, suggestBoard } from './boards.js';
import { Hint, HintWithSecrets, Position, Review } from './coach-schemas.js';
import type { COACH_JOBS } from './jobs.js';
import { gameOperation, GAMES } from './operations.js';
import { valueOrThrow } from './refusals.js';
import { GameId } from './schemas.js';

type CoachWorkers = Workers<typeof COACH_JOBS>;

/**
 * Hints and reviews. The kata's boards have their own threads and their own queue, so that slow
 * jobs on large boards can neither delay their hints nor push their coaches out of the cache.
 */
@injectable()
export class CoachRoutes implements Routes {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Workers) private readonly kataWorkers: CoachWorkers,
    @inject(Workers) private readonly otherWorkers: CoachWorkers,
    @inject(JsonHooks) private readonly jsonHooks: JsonHooks,
  ) {}

  register(app: App): void {
    const { capoccione } = this;
    this.jsonHooks.addTo(app);
    for (const workers of [this.kataWorkers, this.otherWorkers])
      app.addHook('onClose', () => workers.close());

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
        const game = valueOrThrow(await capoccione.findForHint(params.id));
        const board = boardOf(game);
        return valueOrThrow(await this.workersFor(board).run(reply, 'hint', board, game.bets));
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
        const game = valueOrThrow(await capoccione.findForReview(params.id));
        const board = boardOf(game);
        const bets = game.bets.map(({ sequence }) => sequence);
        const review = await this.workersFor(board).run(reply, 'review', board, game.secret, bets);
        return valueOrThrow(review);
      },
    );

    app.post(
      '/v1/capoccione/hints',
      {
        preValidation: refuseBadBoard,
        schema: {
          ...gameOperation('hintForPosition', 'Ask for the best bet, without a game'),
          body: Position,
          response: { 200: HintWithSecrets, ...errorResponses(409, 413, 422) },
        },
      },
      async ({ body }, reply) => {
        const board = readBoard(body.board ?? 'partita');
        const { clues = [] } = body;
        const hint = await this.workersFor(board).run(reply, 'hintWithSecrets', board, clues);
        const sequences = clues.map(({ sequence }) => sequence);
        return valueOrThrow(suggestBoard(hint, board, sequences));
      },
    );
  }

  private workersFor(board: Board): CoachWorkers {
    const name = nameOfBoard(board);
    return name === 'partita' || name === 'allenamento' ? this.kataWorkers : this.otherWorkers;
  }
}
