// What this browser remembers of its player's games, and of the secrets that its player hid.
import type { GameView, Mode } from '@arbitro/domain-capoccione';
import { storedValue, type StoredValue } from '../storage.js';

const RECENT_GAMES = 30;
const DAY_MS = 86_400_000;

export interface Played {
  readonly id: string;
  readonly date: string;
  readonly title: string;
  readonly status: GameView['status'];
  readonly bets: number;
  /** Once it has been reviewed, unless it is a second try. */
  readonly betsLost?: number;
  /** For a hidden secret: the friend took this device to guess it. */
  readonly isGuessedHere?: true;
}

/** A day's own game. `bets` is how many won it, 0 for a loss, and left out until it is over. */
type Puzzles = Record<string, { readonly id: string; readonly bets?: number }>;

const listAt = (key: string): StoredValue<Played[]> =>
  storedValue<Played[]>({ key, fallback: [], validate: (games) => games.filter(({ id }) => id) });

const recent = listAt('arbitro.games.1');
const hidden = listAt('arbitro.hidden.1');
const puzzles = storedValue<Puzzles>({
  key: 'arbitro.puzzles.1',
  fallback: {},
  validate: (days) => Object.fromEntries(Object.entries(days)),
});

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
const dayBefore = (date: string): string => dateAt(Date.parse(date) - DAY_MS);

/** On the player's own calendar. */
export const today = (): string => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

export const MODE_TITLES: Record<Mode, string> = { partita: 'Partita', allenamento: 'Allenamento' };

export function titleOf({ mode, daily, dodging, retriedFrom }: GameView): string {
  if (daily) return `Puzzle of ${daily}`;
  return (
    MODE_TITLES[mode] +
    (dodging ? ', dodging' : retriedFrom ? `, again from bet ${retriedFrom}` : '')
  );
}

/** The latest first. */
export const recentGames = recent.get;

/** The games whose Mastro was this browser's player, the latest first. */
export const hiddenGames = hidden.get;

export const puzzleOf = (date: string): Puzzles[string] | undefined => puzzles.get()[date];

export const beginPuzzle = (date: string, id: string): void =>
  void puzzles.set({ ...puzzles.get(), [date]: { ...puzzleOf(date), id } });

const entryOf = (list: StoredValue<Played[]>, { id }: GameView): Played | undefined =>
  list.get().find((each) => each.id === id);

const isOwnPuzzle = ({ id, daily }: GameView): boolean => !!daily && puzzleOf(daily)?.id === id;

export const isHiddenHere = (game: GameView): boolean => !!entryOf(hidden, game);

export const isPlayedHere = (game: GameView): boolean =>
  isOwnPuzzle(game) || !!entryOf(recent, game) || !!entryOf(hidden, game)?.isGuessedHere;

function write(list: StoredValue<Played[]>, game: GameView, more?: Partial<Played>): void {
  const { id, status, bets } = game;
  const known = entryOf(list, game);
  const played = {
    date: today(),
    ...known,
    id,
    title: titleOf(game),
    status,
    bets: bets.length,
    ...more,
  };
  list.set(
    known
      ? list.get().map((each) => (each.id === id ? played : each))
      : [played, ...list.get()].slice(0, RECENT_GAMES),
  );
}

export const hide = (game: GameView): void => write(hidden, game);

/** A game is this browser's once it is started or played here, and not for being opened. */
export const claim = (game: GameView): void =>
  isHiddenHere(game) ? write(hidden, game, { isGuessedHere: true }) : write(recent, game);

/** Brings the record up to date, if the game belongs in it. */
export function remember(game: GameView, betsLost?: number): void {
  const { id, status, daily, bets, retriedFrom } = game;
  if (isHiddenHere(game)) return write(hidden, game);
  if (!isPlayedHere(game)) return;
  write(recent, game, betsLost === undefined || retriedFrom ? {} : { betsLost });

  // A puzzle counts once.
  if (status !== 'playing' && isOwnPuzzle(game) && puzzleOf(daily!)!.bets === undefined)
    puzzles.set({ ...puzzles.get(), [daily!]: { id, bets: status === 'won' ? bets.length : 0 } });
}

/** The days in a row with a won puzzle, and how many bets each finished puzzle took. */
export function puzzleRecord(): { streak: number; results: number[] } {
  const days = puzzles.get();
  let streak = 0;
  // Today does not break the streak until it is lost.
  let date = days[today()]?.bets === undefined ? dayBefore(today()) : today();
  for (; days[date]?.bets; date = dayBefore(date)) streak++;
  return { streak, results: Object.values(days).flatMap(({ bets }) => bets ?? []) };
}
