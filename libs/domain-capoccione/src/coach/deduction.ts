// Works out which secrets fit the clues, and which clues are in conflict when none does.
import type { Clue } from '../game/marks.js';
import { refuse, type Result } from '../result.js';
import { replyNumber, type Code, type CodeSpace } from './solver/code-space.js';

/** A clue with the code of its bet, and the number of that bet, counted from 1. */
export type NumberedClue = Clue & { readonly bet: Code; readonly number: number };

/** What is known about the secret after some clues. */
export interface Knowledge {
  /** The secrets that fit the clues, in ascending order. */
  readonly secrets: readonly Code[];
  /** The clues that ruled out some secret. Even a long game has few. */
  readonly informativeClues: readonly NumberedClue[];
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

export const noKnowledge = (space: CodeSpace): Knowledge => ({
  secrets: space.everyCode(),
  informativeClues: [],
});

/** Adds a clue. If the clue rules nothing out, the same object is returned. */
export function learn(space: CodeSpace, known: Knowledge, clue: NumberedClue): Knowledge {
  const { bet, beccati, quasiBeccati } = clue;
  const isRepeated = known.informativeClues.some(
    (other) =>
      other.bet === bet && other.beccati === beccati && other.quasiBeccati === quasiBeccati,
  );
  // A long game repeats its bets, and this saves a pass over the secrets for each repetition.
  if (isRepeated) return known;
  const isValidReply =
    isCount(beccati) && isCount(quasiBeccati) && beccati + quasiBeccati <= space.shape.pegs;
  const reply = replyNumber(beccati, quasiBeccati);
  const secrets = isValidReply
    ? known.secrets.filter((secret) => space.reply(bet, secret) === reply)
    : [];
  if (secrets.length === known.secrets.length) return known;
  return { secrets, informativeClues: [...known.informativeClues, clue] };
}

/** Adds the clues in turn. If no secret is left, the last informative clue is the cause. */
export const deduce = (space: CodeSpace, clues: readonly NumberedClue[]): Knowledge =>
  clues.reduce((known, clue) => learn(space, known, clue), noKnowledge(space));

/**
 * Reduces clues that no secret fits to those that cause the conflict. An earlier clue is dropped if
 * the conflict remains without it.
 */
export function findConflictingClues(space: CodeSpace, known: Knowledge): readonly NumberedClue[] {
  const last = known.informativeClues.at(-1)!;
  const afterLast = learn(space, noKnowledge(space), last);
  let needed = known.informativeClues.slice(0, -1);
  for (const clue of needed.toReversed()) {
    const others = needed.filter((other) => other !== clue);
    const { secrets } = others.reduce(
      (knownSoFar, other) => learn(space, knownSoFar, other),
      afterLast,
    );
    if (secrets.length === 0) needed = others;
  }
  return [...needed, last];
}

/** The refusal that names the bets of a conflict. */
export function refuseConflict(conflict: readonly NumberedClue[]): Result<never> {
  const nameOf = ({ number, sequence }: NumberedClue): string => `bet ${number} (${sequence})`;
  const last = conflict.at(-1)!;
  const problem = `${nameOf(last)} cannot get ${last.beccati} OK and ${last.quasiBeccati} QUASI`;
  if (conflict.length === 1) return refuse('impossible-reply', `${problem} from any secret`);
  const names = conflict.slice(0, -1).map(nameOf).join(' and ');
  return refuse(
    'contradictory-replies',
    `${problem} after what was replied to ${names}: these replies cannot all be true`,
  );
}
