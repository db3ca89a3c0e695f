import { boardOf } from '../game/boards/named-boards.js';
import { arrenditi, gameOver, newGame, retryGame, scommetti, type Game } from '../game/game.js';
import { checkOptions, type GameOptions } from '../game/options.js';
import { parseSequence, type Sequence } from '../game/sequence.js';
import { lastReply, viewGame, type GameView } from '../game/view.js';
import type { GameStore, SequenceSource } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';
import { KeyedQueue } from './keyed-queue.js';
import { askForSecret, checkStoredFields } from './older-adapters.js';

/** Capoccione's reply to a bet or a surrender, and the game after that move. */
export interface Answer {
  readonly reply: string;
  readonly game: GameView;
}

/** Settings for the application that hosts the games. */
export interface CapoccioneOptions {
  /**
   * The most bets in a game that has no limit of its own, such as an allenamento. Each bet saves
   * the whole game, so a long game gets slow. It does not apply to a board with a limit.
   */
  readonly maxBets?: number;
}

/** A game that has never been saved has this version. */
const NEW_GAME_VERSION = 0;

const notFound = (): Result<never> => refuse('game-not-found', 'there is no game with this id');

function answerOf(game: Game): Result<Answer> {
  const view = viewGame(game);
  return ok({ reply: lastReply(view)!, game: view });
}

/** If a bet with this idempotency key has already been placed, returns the answer that it got. */
function earlierAnswer(game: Game, sequence: string, key: string): Result<Answer> | undefined {
  const index = game.bets.findIndex((bet) => bet.idempotencyKey === key);
  if (index < 0) return undefined;
  const repeated = parseSequence(sequence, boardOf(game));
  if (!repeated.ok || repeated.value !== game.bets[index]!.sequence) {
    return refuse('idempotency-key-reused', 'this key was already used for another sequence');
  }
  return answerOf({ ...game, bets: game.bets.slice(0, index + 1), surrendered: false });
}

/** The game's use cases. All state is in the store, so many instances can share one store. */
export class Capoccione {
  private readonly moveQueue = new KeyedQueue();

  constructor(
    private readonly store: GameStore,
    private readonly newId: () => string,
    private readonly options: CapoccioneOptions = {},
  ) {}

  /** Asks Mastro for a secret and starts a game on it. */
  async start(mastro: SequenceSource, options: GameOptions = {}): Promise<Result<GameView>> {
    const boardFields = checkOptions(options);
    if (!boardFields.ok) return boardFields;
    const secret = await askForSecret(mastro, boardFields.value);
    if (!secret.ok) return secret;
    return this.saveNewGame(newGame(this.newId(), secret.value, options));
  }

  /**
   * Starts a new game that keeps the bets of a finished game, up to but not including bet number
   * `bet`. `random` returns numbers from 0 up to 1, like `Math.random`.
   */
  async retry(id: string, bet: number, random: () => number): Promise<Result<GameView>> {
    const stored = await this.store.load(id);
    if (!stored) return notFound();
    return this.saveNewGame(retryGame(stored.game, bet, this.newId(), random));
  }

  /**
   * Places a bet. A call that repeats an `idempotencyKey` gets the first answer, and places no bet.
   */
  scommetti(id: string, sequence: string, idempotencyKey?: string): Promise<Result<Answer>> {
    return this.applyMove(
      id,
      (game) => this.enforceMaxBets(scommetti(game, sequence, idempotencyKey)),
      (game) =>
        idempotencyKey === undefined ? undefined : earlierAnswer(game, sequence, idempotencyKey),
    );
  }

  /** Gives up, which reveals the secret. */
  arrenditi(id: string): Promise<Result<Answer>> {
    return this.applyMove(id, arrenditi);
  }

  /** Returns the game as Ignaro may see it. */
  async find(id: string): Promise<Result<GameView>> {
    const stored = await this.store.load(id);
    return stored ? ok(viewGame(stored.game)) : notFound();
  }

  /**
   * Returns the game if the coach may give a hint: it is still running, and Mastro allowed hints.
   */
  async findForHint(id: string): Promise<Result<GameView>> {
    const game = await this.find(id);
    if (!game.ok) return game;
    if (game.value.status !== 'playing') return gameOver();
    return game.value.hints ? game : refuse('hints-off', 'hints are off in this game');
  }

  /** Returns the game with its secret if the coach may review it, which is once it is over. */
  async findForReview(id: string): Promise<Result<GameView & { readonly secret: Sequence }>> {
    const game = await this.find(id);
    if (!game.ok) return game;
    const { secret } = game.value;
    if (secret === undefined)
      return refuse('game-not-over', 'the review comes when the game is over');
    return ok({ ...game.value, secret });
  }

  private async saveNewGame(game: Result<Game>): Promise<Result<GameView>> {
    if (!game.ok) return game;
    const isSaved = await this.store.save(game.value, NEW_GAME_VERSION);
    if (!isSaved) throw new Error('newId gave an id that is taken');
    const checked = await checkStoredFields(this.store, game.value);
    return checked.ok ? ok(viewGame(game.value)) : checked;
  }

  private enforceMaxBets(after: Result<Game>): Result<Game> {
    const { maxBets = Infinity } = this.options;
    if (!after.ok) return after;
    const hasOwnLimit = boardOf(after.value).maxBets !== null;
    if (hasOwnLimit || after.value.bets.length <= maxBets) return after;
    return refuse(
      'too-many-bets',
      `a game here takes at most ${maxBets} bets; you can still give up`,
    );
  }

  /**
   * Loads a game, applies a move and saves the result. Within this instance, the moves of one game
   * wait in a queue. If another process saves the game first, the save fails (an optimistic lock),
   * and the move is applied again to the newer game.
   */
  private applyMove(
    id: string,
    move: (game: Game) => Result<Game>,
    findEarlierAnswer?: (game: Game) => Result<Answer> | undefined,
  ): Promise<Result<Answer>> {
    return this.moveQueue.run(id, async () => {
      for (;;) {
        const stored = await this.store.load(id);
        if (!stored) return notFound();
        const earlier = findEarlierAnswer?.(stored.game);
        if (earlier) return earlier;
        const after = move(stored.game);
        if (!after.ok) return after;
        if (await this.store.save(after.value, stored.version)) return answerOf(after.value);
      }
    });
  }
}
