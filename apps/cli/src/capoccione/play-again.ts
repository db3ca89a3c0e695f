import type { ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { Prompts } from '../host/prompts.js';

/** A longer menu scrolls, so that the end of the game stays on the screen above it. */
const MENU_ROWS = 5;

export type NextGame =
  { readonly kind: 'new' } | { readonly kind: 'retry'; readonly fromBet: number };

/**
 * Offers a new game, or a retry from any bet that was not the best one. Returns undefined if the
 * player wants to stop.
 */
export async function askPlayAgain(
  bets: readonly ReviewedBet[],
  prompts: Prompts,
): Promise<NextGame | undefined> {
  const retries = bets.flatMap((bet, index) => {
    const { grade } = bet.nearLimit ?? bet;
    if (grade === 'best') return [];
    return { value: `${index + 1}`, label: `Try again from bet ${index + 1}`, hint: bet.sequence };
  });
  if (retries.length === 0)
    return (await prompts.confirm('Play again?')) ? { kind: 'new' } : undefined;

  const answer = await prompts.choose(
    'Play again?',
    [{ value: 'new', label: 'Yes, a new game' }, { value: 'no', label: 'No' }, ...retries],
    { visibleRows: MENU_ROWS },
  );
  if (answer === undefined || answer === 'no') return undefined;
  return answer === 'new' ? { kind: 'new' } : { kind: 'retry', fromBet: Number(answer) };
}
