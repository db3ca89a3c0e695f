import type { GameView } from '@arbitro/domain-capoccione';

interface LuckWording {
  /** The word beside the figure for one bet. */
  readonly label: string;
  /** The subject of the summary's sentence, as in "luck saved 0.50". */
  readonly cause: string;
  /** The sentence that follows the label and explains it. */
  readonly explanation: string;
}

const EXPLANATION = 'is how many its reply saved, against an average reply.';

/**
 * Chooses the words for the review's `luck` figure. "Luck" would be wrong when a dodging Mastro
 * chooses the replies. It may also be wrong in a retried game, because the replies that it keeps
 * may come from such a Mastro.
 */
export function luckWordingFor({ dodging, retriedFrom = 1 }: GameView): LuckWording {
  if (dodging)
    return {
      label: 'Dodge',
      cause: "Mastro's dodging",
      explanation: `${EXPLANATION} Mastro picks the reply that leaves most secrets possible.`,
    };
  if (retriedFrom > 1) return { label: 'Reply', cause: 'the replies', explanation: EXPLANATION };
  return { label: 'Luck', cause: 'luck', explanation: EXPLANATION };
}
