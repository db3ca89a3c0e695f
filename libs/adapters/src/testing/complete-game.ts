import type { Game, GameStore } from '@arbitro/domain-capoccione';
import { expect } from '@jest/globals';
import type { Complete } from './complete.js';

/** The optional fields of a game that a store claims to keep. */
export interface GameStoreSuiteOptions {
  /** The store keeps `daily`, `dodging` and `retriedFrom`. */
  readonly everyWayToPlay?: boolean;
  /** The store keeps `board`. */
  readonly everyBoard?: boolean;
}

/** A game that has every field set. No real game would have all of them at the same time. */
export const completeGame = (id: string): Complete<Game> => ({
  id,
  mode: 'partita',
  secret: 'RVGGN',
  hints: false,
  bets: [{ sequence: 'RRNNV', idempotencyKey: 'first' }],
  surrendered: true,
  daily: '2026-12-25',
  dodging: true,
  retriedFrom: 2,
  board: {
    pegs: 5,
    colours: [
      { initial: 'R', name: 'rouge' },
      { initial: 'N', name: 'noir' },
      { initial: 'V', name: "vert d'eau" },
      { initial: 'G', name: 'gris' },
      { initial: 'É', name: 'écru' },
    ],
    repeats: true,
    maxBets: 7,
  },
});

type OptionalField = {
  [Field in keyof Game]-?: undefined extends Game[Field] ? Field : never;
}[keyof Game];

/** The option that asks for each optional field. A new field does not compile until it is here. */
const OPTION_BY_FIELD: Record<OptionalField, keyof GameStoreSuiteOptions> = {
  daily: 'everyWayToPlay',
  dodging: 'everyWayToPlay',
  retriedFrom: 'everyWayToPlay',
  board: 'everyBoard',
};

const OPTIONAL_FIELDS = Object.keys(OPTION_BY_FIELD) as OptionalField[];

/** A game that has every required field, and only these optional ones. */
function gameWith(fields: readonly OptionalField[]): Game {
  const game: { -readonly [Field in keyof Game]: Game[Field] } = completeGame(crypto.randomUUID());
  for (const field of OPTIONAL_FIELDS) if (!fields.includes(field)) delete game[field];
  return game;
}

/** Fails if the store loses a required field of a game, or an optional one that it claims to keep. */
export async function expectGameFieldsKept(
  store: GameStore,
  options: GameStoreSuiteOptions,
): Promise<void> {
  const claimed = OPTIONAL_FIELDS.filter((field) => options[OPTION_BY_FIELD[field]]);
  // No game is played in two ways at once, so an older store may keep all three in one column.
  // Only a store that claims every field is given all of them together.
  const together = claimed.length === OPTIONAL_FIELDS.length ? [claimed] : [];
  for (const fields of [[], ...claimed.map((field) => [field]), ...together]) {
    const game = gameWith(fields);
    const started = { ...game, bets: [], surrendered: false };
    await store.save(started, 0);
    expect(await store.load(game.id)).toEqual({ game: started, version: 1 });
    await store.save(game, 1);
    expect(await store.load(game.id)).toEqual({ game, version: 2 });
  }
}
