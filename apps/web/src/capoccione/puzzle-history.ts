// The browser stores its player's attempt at each daily puzzle.
import type { GameView } from '@arbitro/domain-capoccione';
import { storedValue } from '../storage.js';
import { dayBefore, today } from './dates.js';
import type { MovesOfOthers } from './own-moves.js';

/** The result of a puzzle that was lost or given up. */
export const NOT_SOLVED = 0;

interface PuzzleAttempt {
  /** The id of the game. */
  readonly id: string;
  /** The result: how many bets solved the puzzle, or `NOT_SOLVED`. It is absent until the end. */
  readonly bets?: number;
}

const attemptsByDate = storedValue<Record<string, PuzzleAttempt>>({
  key: 'arbitro.puzzles.1',
  fallback: {},
  validate: (attempts) => Object.fromEntries(Object.entries(attempts)),
});

export const attemptOn = (date: string): PuzzleAttempt | undefined => attemptsByDate.get()[date];

export const isPuzzleFinished = (date: string): boolean => attemptOn(date)?.bets !== undefined;

export const isOwnPuzzle = ({ id, daily }: GameView): boolean =>
  !!daily && attemptOn(daily)?.id === id;

function saveAttempt(date: string, attempt: PuzzleAttempt): void {
  attemptsByDate.set({ ...attemptsByDate.get(), [date]: attempt });
}

/** If the server has lost the day's game, a new game takes its place, and keeps its result. */
export function recordPuzzleStart(date: string, id: string): void {
  saveAttempt(date, { ...attemptOn(date), id });
}

/** Stores the result if the game is this browser's finished puzzle. Only a first result counts. */
export function recordPuzzleResult(game: GameView, others: MovesOfOthers): void {
  const { id, daily, status, bets } = game;
  if (!daily || status === 'playing' || !isOwnPuzzle(game) || isPuzzleFinished(daily)) return;
  const isSolved = status === 'won' && !others.hasEndedGame;
  saveAttempt(daily, { id, bets: isSolved ? bets.length : NOT_SOLVED });
}

/** Returns the result of each finished puzzle. */
export const puzzleResults = (): number[] =>
  Object.values(attemptsByDate.get()).flatMap(({ bets }) => bets ?? []);

/** Counts the days in a row with a solved puzzle. Today counts only once its puzzle is finished. */
export function currentStreak(): number {
  const attempts = attemptsByDate.get();
  const isSolved = (date: string): boolean => (attempts[date]?.bets ?? NOT_SOLVED) !== NOT_SOLVED;
  const lastDay = isPuzzleFinished(today()) ? today() : dayBefore(today());
  let streak = 0;
  for (let date = lastDay; isSolved(date); date = dayBefore(date)) streak++;
  return streak;
}
