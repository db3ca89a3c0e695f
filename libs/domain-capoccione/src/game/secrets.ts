// Chooses a new secret for a game. The new secret gives every bet so far the same reply as before.
import type { Board } from './boards/board.js';
import { markBet, type Clue, type Marks } from './marks.js';
import { forEachSecret } from './secret-search.js';
import type { Sequence } from './sequence.js';

/** The part of a game that decides which secrets are still possible. */
interface Position {
  readonly secret: Sequence;
  readonly bets: readonly { readonly sequence: Sequence }[];
}

function cluesOf({ secret, bets }: Position): Clue[] {
  const distinctBets = new Set(bets.map(({ sequence }) => sequence));
  return [...distinctBets].map((sequence) => ({ sequence, ...markBet(secret, sequence) }));
}

/** Ranks marks by their `OK`, and then their `QUASI`. */
const rankOf = ({ beccati, quasiBeccati }: Marks): number => beccati * 10 + quasiBeccati;

/**
 * Groups the possible secrets by the marks that they give this bet, and picks a secret from the
 * largest group. In a tie, it takes the group with the poorest marks.
 */
export function dodge(board: Board, position: Position, bet: Sequence): Sequence {
  // The index of a group is the rank of its marks. `reduce` skips the ranks that have no group.
  const groups: { size: number; readonly first: Sequence }[] = [];
  forEachSecret({ board, clues: cluesOf(position), nextBet: bet }, (found) => {
    const group = (groups[rankOf(found.marks)] ??= { size: 0, first: found.sequence() });
    group.size++;
  });
  const largest = groups.reduce((best, group) => (group.size > best.size ? group : best));
  const canKeepSecret = largest === groups[rankOf(markBet(position.secret, bet))];
  return canKeepSecret ? position.secret : largest.first;
}

/** Draws one of the possible secrets. Each of them is equally likely. */
export function drawSecret(board: Board, position: Position, random: () => number): Sequence {
  const search = { board, clues: cluesOf(position) };
  let count = 0;
  forEachSecret(search, () => count++);
  const drawnIndex = Math.floor(random() * count);
  let index = 0;
  let drawn = position.secret;
  forEachSecret(search, (found) => {
    if (index++ === drawnIndex) drawn = found.sequence();
  });
  return drawn;
}

/** Whether any secret of the board gives this bet these marks. The bet is in its plain form. */
export function isPossibleReply(clue: Clue, board: Board): boolean {
  let isPossible = false;
  forEachSecret({ board, clues: [clue] }, () => (isPossible = true));
  return isPossible;
}
