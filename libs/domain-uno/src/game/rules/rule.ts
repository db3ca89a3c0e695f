// There are two kinds of rule.
//
// A house rule (`HouseRule`) is what a team writes. It has three general hooks: `forbids`,
// `excuses` and `effect`. Each gets the whole attempted action, and may ask what else is legal.
//
// A built-in rule (`Rule`) ships with this library. It may use those three hooks too, but it can
// also use the narrow hooks below. These do what a house rule cannot, such as making a penalty
// wait, and they are much faster to ask. They are not public, so they can still change.
import type { Action, Move } from '../action.js';
import type { Card, Face } from '../card.js';
import type { FaultKind } from '../faults/fault-kind.js';
import type { Position } from '../position.js';
import type { ExcusableCode, HouseRule } from './house-rule.js';

/** The faults that a built-in rule can waive. A house rule can excuse only the `ExcusableCode`s. */
export type WaivableCode = ExcusableCode | 'not-the-drawn-card';

/** Says whether a move is allowed in spite of one particular fault. */
export type Waiver = (table: Position, seat: number, move: Move) => boolean;

/** Questions that the core asks. The answer is no unless a rule that is on says yes. */
export interface RuleQuestions {
  /** May this seat, which has just drawn, still play the card that it drew? */
  letsPlayDrawn(table: Position, seat: number): boolean;
  /** Does a card with this effect make the next player lose a turn, although it is not a skip? */
  skips(table: Position, effect: Face | 'none'): boolean;
  /** Does a penalty wait for the next player's answer, instead of being drawn at once? */
  holdsPenalty(): boolean;
  /** Must the player of this card swap hands with someone? */
  owesSwap(card: Card): boolean;
  /** Does this card make every player pass their hand to the next? */
  rotatesHands(card: Card): boolean;
  /** Are fewer than `count` cards left to draw? */
  runsShort(table: Position, count: number): boolean;
}

/** Any rule in a catalogue. It has only the hooks for what it changes. */
export interface Rule<Name extends string = string, Code extends string = string>
  extends HouseRule<Name>, Partial<RuleQuestions> {
  /** The faults that this rule waives, each with the condition under which it does so. */
  readonly waives?: Readonly<Partial<Record<WaivableCode, Waiver>>>;
  /** A fault of this rule's own. Unlike `forbids`, it is asked about every kind of action. */
  readonly fault?: FaultKind & {
    readonly code: Code;
    applies(table: Position, seat: number, action: Action): boolean;
  };
  /** A team wrote the rule, so its hooks get only copies of the table and of the action. */
  readonly isTeamRule?: true;
  /** The rule is part of the `official` preset. */
  readonly isOfficial?: true;
  /** For the bots, which plan ahead: a player who draws must go on until a card fits. */
  readonly drawsUntilCardFits?: true;
  /** Inference prefers common rules to rare ones, and rare ones to those without a `rarity`. */
  readonly rarity?: 'common' | 'rare';
  /** Turning the rule on can make an illegal action legal, so a fault's message may suggest it. */
  readonly canAllow?: true;
  /**
   * The fields of the table that would be different if this rule had been on for the last card.
   * This is used to decide whether a fault's message suggests the rule.
   */
  positionIfOn?(table: Position): Partial<Position> | undefined;
}

/**
 * Keeps a rule's name and fault code in its type. `RuleName` and `FaultCode` are made from them.
 */
export const builtInRule = <const Name extends string, const Code extends string = never>(
  record: Rule<Name, Code>,
): Rule<Name, Code> => record;
