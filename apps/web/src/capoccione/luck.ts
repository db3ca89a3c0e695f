import type { GameView } from '@arbitro/domain-capoccione';

interface Words {
  /** Beside a bet's figure. */
  readonly label: string;
  /** In the sum of the game. */
  readonly cause: string;
  readonly meaning: string;
}

const MEANING = 'is how many its reply saved, against an average reply.';

/**
 * What to call the review's `luck`. It is none when Mastro picks the replies, nor in a second try,
 * whose kept replies may have been picked.
 */
export function wordsForLuck({ dodging, retriedFrom = 1 }: GameView): Words {
  if (dodging)
    return {
      label: 'Dodge',
      cause: "Mastro's dodging",
      meaning: `${MEANING} Mastro picks the reply that leaves most secrets possible.`,
    };
  return retriedFrom > 1
    ? { label: 'Reply', cause: 'the replies', meaning: MEANING }
    : { label: 'Luck', cause: 'luck', meaning: MEANING };
}
