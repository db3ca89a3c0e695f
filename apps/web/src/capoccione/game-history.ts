// The browser stores two lists: the games that its player has played, and the games whose secret
// its player has hidden for a friend. Both have the latest game first.
import type { GameView } from '@arbitro/domain-capoccione';
import { storedValue, type StoredValue } from '../storage.js';
import { today } from './dates.js';
import { titleOf } from './game-title.js';
import { movesOfOthers } from './own-moves.js';
import { isOwnPuzzle, recordPuzzleResult } from './puzzle-history.js';

const MAX_ENTRIES = 30;

export interface HistoryEntry {
  readonly id: string;
  readonly date: string;
  readonly title: string;
  readonly status: GameView['status'];
  readonly bets: number;
  /** The total from the coach's review. Only a game that is comparable to the others has one. */
  readonly betsLost?: number;
  /** For a hidden secret: the friend has taken this device to guess it. */
  readonly isGuessedHere?: true;
  /** For a hidden secret: the secret itself, which the server tells nobody until the game ends. */
  readonly secret?: string;
  /** Someone else made the last move, so the result is not this player's. */
  readonly wasEndedByOther?: true;
  /** The server no longer has the game. */
  readonly isGone?: true;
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

export const isUnderWay = ({ status, isGone }: HistoryEntry): boolean =>
  status === 'playing' && !isGone;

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
    isGone: undefined,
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

/** Returns the secret if it was hidden in this browser. Earlier releases did not store it. */
export const secretHiddenIn = (game: GameView): string | undefined =>
  findEntry(hidden, game)?.secret;

export function markAsHiddenHere(game: GameView, secret: string): void {
  saveEntry(hidden, game, { secret });
}

export function markAsGone(id: string): void {
  for (const history of [played, hidden]) {
    history.set(
      history.get().map((entry) => (entry.id === id ? { ...entry, isGone: true } : entry)),
    );
  }
}

/** Call this when the user starts a game or makes a move in it. Opening its link is not enough. */
export function markAsPlayedHere(game: GameView): void {
  if (isHiddenHere(game)) saveEntry(hidden, game, { isGuessedHere: true });
  else saveEntry(played, game);
}

/**
 * Stores the game's progress, unless it is someone else's game. The bets lost count only if the
 * player made every bet, on one of the kata's boards.
 */
export function updateHistory(game: GameView, betsLost?: number): void {
  if (isHiddenHere(game)) return saveEntry(hidden, game);
  if (!isPlayedHere(game)) return;
  const others = movesOfOthers(game);
  const isComparable = !game.board && !game.retriedFrom && others.rows.size === 0;
  saveEntry(played, game, {
    betsLost: isComparable ? (betsLost ?? findEntry(played, game)?.betsLost) : undefined,
    wasEndedByOther: others.hasEndedGame || undefined,
  });
  recordPuzzleResult(game, others);
}
