import type { VNode } from 'preact';
import { plural } from '../text.js';
import { currentStreak, NOT_SOLVED, puzzleResults } from './puzzle-history.js';

/** Unsolved puzzles come last. */
const sortKeyOf = (result: number): number => (result === NOT_SOLVED ? Infinity : result);

/** The player's streak, and a histogram of how many bets the daily puzzles took. */
export function PuzzleStats(): VNode | null {
  const results = puzzleResults();
  if (results.length === 0) return null;
  const bars = [...new Set(results)]
    .sort((a, b) => sortKeyOf(a) - sortKeyOf(b))
    .map((result) => ({ result, count: results.filter((other) => other === result).length }));
  return (
    <figure class="puzzle-histogram">
      <figcaption>
        {plural(results.length, 'puzzle')}, streak of {plural(currentStreak(), 'day')}
      </figcaption>
      <ul>
        {bars.map(({ result, count }) => (
          <li>
            <span>{result === NOT_SOLVED ? 'not found' : plural(result, 'bet')}</span>{' '}
            <b style={{ '--fraction': count / results.length }}>{count}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
