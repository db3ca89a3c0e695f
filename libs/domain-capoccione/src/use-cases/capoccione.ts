import { arrenditi, gameOver, newGame, retryGame, scommetti, type Game } from '../game/game.js';
import { MODES } from '../game/mode.js';
import { checkOptions, type GameOptions } from '../game/options.js';
import { parseSequence, type Sequence } from '../game/sequence.js';
import { lastReply, viewGame, type GameView } from '../game/view.js';
import type { GameStore, SequenceSource } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';
import { Queues } from './queues.js';

/** Capoccione's words for a bet or a surrender, and the game after it. */
export interface Answer {
  readonly reply: string;
  readonly game: GameView;
}

/** What a host may set. */
export interface CapoccioneOptions {
  /** The most bets that an allenamento takes. Each bet loads and saves the whole game. */
  readonly maxBets?: number;
}

const notFound = (): Result<never> => refuse('game-not-found', 'there is no game with this id');

function answer(game: Game): Result<Answer> {
  const view = viewGame(game);
  return ok({ reply: lastReply(view)!, game: view });
}

/** The answer that a bet with this key got, if there was one. */
function firstAnswer(game: Game, sequence: string, key: string): Result<Answer> | undefined {
  const index = game.bets.findIndex((bet) => bet.idempotencyKey === key);
  if (index < 0) return undefined;
  const repeated = parseSequence(sequence, MODES[game.mode].length);
  if (!repeated.ok || repeated.value !== game.bets[index]!.sequence) {
    return refuse('idempotency-key-reused', 'this key was already used for another sequence');
  }
  return answer({ ...game, bets: game.bets.slice(0, index + 1), surrendered: false });
}

/** The use cases. They keep nothing between calls, so any number may share one store. */
export class Capoccione {
  private readonly queues = new Queues();

  constructor(
    private readonly store: GameStore,
    private readonly newId: () => string,
    private readonly options: CapoccioneOptions = {},
  ) {}

  /** Asks Mastro for a secret and starts a game on it. */
  async start(mastro: SequenceSource, options: GameOptions = {}): Promise<Result<GameView>> {
    const mode = checkOptions(options);
    if (!mode.ok) return mode;
    const secret = await mastro.secret(MODES[mode.value].length);
    const game = secret.ok ? newGame(this.newId(), secret.value, options) : secret;
    return this.create(game);
  }

  /** Starts a new game from one bet of a finished one. `random` gives numbers from 0 up to 1. */
  async retry(id: string, bet: number, random: () => number): Promise<Result<GameView>> {
    const stored = await this.store.load(id);
    return stored ? this.create(retryGame(stored.game, bet, this.newId(), random)) : notFound();
  }

  /** Places a bet. One that repeats an `idempotencyKey` gets the first answer and uses no bet. */
  scommetti(id: string, sequence: string, idempotencyKey?: string): Promise<Result<Answer>> {
    return this.update(
      id,
      (game) => this.withinLimit(scommetti(game, sequence, idempotencyKey)),
      (game) =>
        idempotencyKey === undefined ? undefined : firstAnswer(game, sequence, idempotencyKey),
    );
  }

  /** Gives up, which reveals the secret. */
  arrenditi(id: string): Promise<Result<Answer>> {
    return this.update(id, arrenditi);
  }

  /** The game as Ignaro may see it. */
  async find(id: string): Promise<Result<GameView>> {
    const stored = await this.store.load(id);
    return stored ? ok(viewGame(stored.game)) : notFound();
  }

  /** The game, if the coach may give a hint on it: it goes on, and Mastro allowed hints. */
  async findForHint(id: string): Promise<Result<GameView>> {
    const game = await this.find(id);
    if (!game.ok) return game;
    if (game.value.status !== 'playing') return gameOver();
    return game.value.hints ? game : refuse('hints-off', 'hints are off in this game');
  }

  /** The game, if the coach may review it: it is over. */
  async findForReview(id: string): Promise<Result<GameView & { readonly secret: Sequence }>> {
    const game = await this.find(id);
    if (!game.ok) return game;
    const { secret } = game.value;
    if (secret === undefined)
      return refuse('game-not-over', 'the review comes when the game is over');
    return ok({ ...game.value, secret });
  }

  private async create(game: Result<Game>): Promise<Result<GameView>> {
    if (!game.ok) return game;
    if (!(await this.store.save(game.value, 0))) throw new Error('newId gave an id that is taken');
    // A store written for release 1.0.0 may drop the field, and Mastro would quietly stop dodging.
    if (game.value.dodging && !(await this.store.load(game.value.id))?.game.dodging)
      return refuse('store-lacks-field', 'this store does not keep the "dodging" field of a game');
    return ok(viewGame(game.value));
  }

  private withinLimit(after: Result<Game>): Result<Game> {
    const { maxBets = Infinity } = this.options;
    if (!after.ok || after.value.bets.length <= maxBets) return after;
    return refuse(
      'too-many-bets',
      `a game here takes at most ${maxBets} bets; you can still give up`,
    );
  }

  /**
   * Moves count one by one. They queue up here, and one that loses a race to another process is
   * played again on top of the winner's.
   */
  private update(
    id: string,
    move: (game: Game) => Result<Game>,
    alreadyAnswered?: (game: Game) => Result<Answer> | undefined,
  ): Promise<Result<Answer>> {
    return this.queues.run(id, async () => {
      for (;;) {
        const stored = await this.store.load(id);
        if (!stored) return notFound();
        const earlier = alreadyAnswered?.(stored.game);
        if (earlier) return earlier;
        const after = move(stored.game);
        if (!after.ok) return after;
        if (await this.store.save(after.value, stored.version)) return answer(after.value);
      }
    });
  }
}
