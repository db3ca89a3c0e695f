import type { ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { Prompts } from '../host/prompts.js';

/** A longer menu scrolls, and leaves the ending above it on the screen. */
const MENU_ROWS = 5;

/** A new game, the number of a bet to try again from, or undefined to stop. */
export async function askWhatNext(
  bets: readonly ReviewedBet[],
  prompts: Prompts,
): Promise<'new' | number | undefined> {
  const retries = bets.flatMap((bet, i) =>
    (bet.nearLimit ?? bet).grade === 'best'
      ? []
      : { value: `${i + 1}`, label: `Try again from bet ${i + 1}`, hint: bet.sequence },
  );
  if (retries.length === 0) return (await prompts.confirm('Play again?')) ? 'new' : undefined;
  const answer = await prompts.choose(
    'Play again?',
    [{ value: 'new', label: 'Yes, a new game' }, { value: 'no', label: 'No' }, ...retries],
    MENU_ROWS,
  );
  return answer === 'new' ? answer : Number(answer) || undefined;
}
