// What this browser remembers of its player's games.
import type { GameView, Mode } from '@arbitro/domain-capoccione';
import { kept } from '../storage.js';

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
}

/** A day's own game. `bets` is how many won it, 0 for a loss, and left out until it is over. */
type Puzzles = Record<string, { readonly id: string; readonly bets?: number }>;

const recent = kept<Played[]>('arbitro.games.1', [], (games) => games.filter(({ id }) => id));
const puzzles = kept<Puzzles>('arbitro.puzzles.1', {}, (days) =>
  Object.fromEntries(Object.entries(days)),
);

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

export const puzzleOf = (date: string): Puzzles[string] | undefined => puzzles.get()[date];

export const beginPuzzle = (date: string, id: string): void =>
  void puzzles.set({ ...puzzles.get(), [date]: { ...puzzleOf(date), id } });

export function remember(game: GameView, betsLost?: number): void {
  const { id, status, daily, bets, retriedFrom } = game;
  const games = recentGames();
  const known = games.find((each) => each.id === id);
  const played = {
    date: today(),
    ...known,
    id,
    title: titleOf(game),
    status,
    bets: bets.length,
    ...(betsLost !== undefined && !retriedFrom && { betsLost }),
  };
  recent.set(
    known
      ? games.map((each) => (each === known ? played : each))
      : [played, ...games].slice(0, RECENT_GAMES),
  );

  // A puzzle counts once, and a friend's link to it not at all.
  const puzzle = daily === undefined ? undefined : puzzleOf(daily);
  if (status !== 'playing' && puzzle?.id === id && puzzle.bets === undefined)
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
