import type { Action, Move } from '../action.js';
import type { Card } from '../card.js';
import type { Situation } from '../situation.js';

/** What the transcript says of an illegal line. */
export type Verdict = 'wrong player' | 'wrong card' | 'wrong hand' | 'wrong call';

/** An action that is being judged. `seat` is -1 for a stranger. */
export interface Attempt {
  readonly table: Situation;
  readonly seat: number;
  readonly action: Action;
}

export interface FaultKind {
  readonly verdict: Verdict;
  /** The sentence for players. */
  say(attempt: Attempt): string;
}

/** All that the core asks of the rules. With no rule on, every answer is no. */
export interface Questions<Code extends string = string> {
  /** May this seat make this move out of turn? */
  letsMove(table: Situation, seat: number, move: Move): boolean;
  /** May this seat still play the card that it drew? */
  letsPlayDrawn(table: Situation, seat: number): boolean;
  /** May this card answer a waiting penalty of another face? */
  letsAnswer(table: Situation, card: Card): boolean;
  /** Does this card pass over the next player, although it is no skip? */
  skips(table: Situation, card: Card): boolean;
  /** Does a penalty wait for the next player, instead of being dealt at once? */
  holdsPenalty(): boolean;
  /** Does the player of this card owe a swap? */
  owesSwap(card: Card): boolean;
  /** Does this card pass every hand on? */
  rotatesHands(card: Card): boolean;
  /** Are fewer cards than this left to draw? */
  runsShort(table: Situation, count: number): boolean;
  /** The code of the fault, if an action that is otherwise legal is forbidden. */
  forbids(table: Situation, seat: number, action: Action): Code | false;
}

/** A rule that tables differ on. It answers only the questions that it changes. */
export interface Rule<Name extends string = string, Code extends string = string> extends Partial<
  Omit<Questions, 'forbids'>
> {
  readonly name: Name;
  readonly summary: string;
  readonly kind: 'allows' | 'forbids';
  /** In the `official` preset. */
  readonly isOfficial?: true;
  /** Inference prefers any answer that does without it. */
  readonly isRare?: true;
  /** What it forbids, and the fault that this is. */
  readonly fault?: FaultKind & {
    readonly code: Code;
    applies(table: Situation, seat: number, action: Action): boolean;
  };
  /** What the last card would have left otherwise, had the rule been on: for naming it in a fault. */
  hindsight?(table: Situation): Partial<Situation> | false;
}

/** Keeps a rule's name and code in its type, from which `RuleName` and `FaultCode` follow. */
export const rule = <const Name extends string, const Code extends string = never>(
  record: Rule<Name, Code>,
): Rule<Name, Code> => record;
