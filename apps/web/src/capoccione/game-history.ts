// The browser stores two lists: the games that its player has played, and the games whose secret
// its player has hidden for a friend. Both have the latest game first.
import type { GameView } from '@arbitro/domain-capoccione';
import { storedValue, type StoredValue } from '../storage.js';
import { today } from './dates.js';
import { titleOf } from './game-title.js';
import { isOwnPuzzle, recordPuzzleResult } from './puzzle-history.js';

const MAX_ENTRIES = 30;

export interface HistoryEntry {
  readonly id: string;
  readonly date: string;
  readonly title: string;
  readonly status: GameView['status'];
  readonly bets: number;
  /** The total from the coach's review. A game that retries an earlier one has none. */
  readonly betsLost?: number;
  /** For a hidden secret: the friend has taken this device to guess it. */
  readonly isGuessedHere?: true;
}

type History = StoredValue<HistoryEntry[]>;

const storedHistory = (key: string): History =>
  storedValue<HistoryEntry[]>({
    key,
    fallback: [],
    validate: (entries) => entries.filter(({ id }) => id),
  });

const played = storedHistory('arbitro.games.1');
const hidden = storedHistory('arbitro.hidden.1');

export const playedGames = played.get;
export const hiddenGames = hidden.get;

const findEntry = (history: History, { id }: GameView): HistoryEntry | undefined =>
  history.get().find((entry) => entry.id === id);

/** Updates the game's entry, or adds one at the top of the list. */
function saveEntry(history: History, game: GameView, extraFields?: Partial<HistoryEntry>): void {
  const oldEntry = findEntry(history, game);
  const newEntry = {
    date: today(),
    ...oldEntry,
    id: game.id,
    title: titleOf(game),
    status: game.status,
    bets: game.bets.length,
    ...extraFields,
  };
  const entries = history.get();
  if (oldEntry) history.set(entries.map((entry) => (entry.id === game.id ? newEntry : entry)));
  else history.set([newEntry, ...entries].slice(0, MAX_ENTRIES));
}

export const isHiddenHere = (game: GameView): boolean => findEntry(hidden, game) !== undefined;

export const isPlayedHere = (game: GameView): boolean =>
  isOwnPuzzle(game) ||
  findEntry(played, game) !== undefined ||
  findEntry(hidden, game)?.isGuessedHere === true;

export function markAsHiddenHere(game: GameView): void {
  saveEntry(hidden, game);
}

/** Call this when the user starts a game or makes a move in it. Opening its link is not enough. */
export function markAsPlayedHere(game: GameView): void {
  if (isHiddenHere(game)) saveEntry(hidden, game, { isGuessedHere: true });
  else saveEntry(played, game);
}

/** Stores the game's progress, unless it is someone else's game. */
export function updateHistory(game: GameView, betsLost?: number): void {
  if (isHiddenHere(game)) return saveEntry(hidden, game);
  if (!isPlayedHere(game)) return;
  const countsBetsLost = betsLost !== undefined && !game.retriedFrom;
  saveEntry(played, game, countsBetsLost ? { betsLost } : {});
  recordPuzzleResult(game);
}
