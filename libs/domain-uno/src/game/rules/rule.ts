import type { Action, Move } from '../action.js';
import type { Card, Face } from '../card.js';
import type { Position } from '../position.js';
import type { CardEffect, ExcusableCode, HouseRule } from './house-rule.js';

/** What the transcript says of an illegal line. */
export type Verdict = 'wrong player' | 'wrong card' | 'wrong hand' | 'wrong call';

/** An action that was found illegal. `seat` is -1 for a stranger. */
export interface IllegalAction {
  readonly table: Position;
  readonly seat: number;
  readonly action: Action;
  readonly rules: Book<string>;
}

export interface FaultKind {
  readonly verdict: Verdict;
  /** The sentence for players. */
  describe(offence: IllegalAction): string;
}

/** The narrow questions that our first ten rules answer, for speed. With no rule on, each gets a no. */
interface Questions {
  /** May this seat make this move out of turn? */
  letsMove(table: Position, seat: number, move: Move): boolean;
  /** May this seat still play the card that it drew? */
  letsPlayDrawn(table: Position, seat: number): boolean;
  /** May this card answer a waiting penalty of another face? */
  letsAnswer(table: Position, card: Card): boolean;
  /** Does a card that acts as this face pass over the next player, although it is no skip? */
  skips(table: Position, effect: Face | 'none'): boolean;
  /** Does a penalty wait for the next player, instead of being dealt at once? */
  holdsPenalty(): boolean;
  /** Does the player of this card owe a swap? */
  owesSwap(card: Card): boolean;
  /** Does this card pass every hand on? */
  rotatesHands(card: Card): boolean;
  /** Are fewer cards than this left to draw? */
  runsShort(table: Position, count: number): boolean;
}

/** What the house rules that are on say together. */
export interface HouseAnswers {
  readonly changesEffects: boolean;
  ban(table: Position, seat: number, action: Action): { rule: string; why: string } | undefined;
  excuses(table: Position, seat: number, action: Action, code: ExcusableCode): boolean;
  effect(table: Position, seat: number, action: Action): CardEffect | undefined;
}

/** All that the core asks of the rules that are on. */
export interface Book<Code extends string> extends Questions {
  /** The code of a rule's own fault, for an action that is otherwise legal. */
  builtInFault(table: Position, seat: number, action: Action): Code | false;
  /** False where no rule could allow a move out of turn, but for a drawn card. */
  readonly mayLetOthersMove: boolean;
  /** Undefined where no house rule is on, so that they then cost nothing. */
  readonly houseRules: HouseAnswers | undefined;
  /** Each rule that is off and could allow something, with all that it needs and the book they make. */
  alternatives(): readonly {
    readonly rule: Rule;
    readonly brings: readonly string[];
    readonly book: Book<Code>;
  }[];
}

/** A rule that tables differ on. It answers only the questions that it changes. */
export interface Rule<Name extends string = string, Code extends string = string>
  extends HouseRule<Name>, Partial<Questions> {
  /** Left out by a house rule. */
  readonly kind?: 'allows' | 'forbids';
  /** In the `official` preset. */
  readonly isOfficial?: true;
  /** Inference prefers any answer that does without it. */
  readonly isRare?: true;
  /** What it forbids, and the fault that this is. */
  readonly fault?: FaultKind & {
    readonly code: Code;
    applies(table: Position, seat: number, action: Action): boolean;
  };
  /** What the last card would have left otherwise, had the rule been on: for naming it in a fault. */
  positionIfOn?(table: Position): Partial<Position> | false;
}

/** Keeps a rule's name and code in its type, from which `RuleName` and `FaultCode` follow. */
export const builtInRule = <const Name extends string, const Code extends string = never>(
  record: Rule<Name, Code>,
): Rule<Name, Code> => record;
