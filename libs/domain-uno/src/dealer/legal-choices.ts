// Lists what a seat may do. It proposes candidates, and keeps those that are legal.
import type { Action } from '../game/action.js';
import type { HeldCard } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import { handSizeAt, nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { cardPlays } from './card-plays.js';
import { isLegalChoice } from './choice-refusal.js';
import type { Choice } from './choice.js';
import type { Match } from './match.js';
import { movesOnPlainTurn } from './plain-turn.js';

export const NO_CHOICES: readonly Choice[] = [];

/** A choice that is also an action of the log, so that the core can judge it as it is. */
type Candidate = Choice & Action;

/** Everything that a seat may do now. Cards come first, in the order of `hand`. */
export function legalChoices(
  match: Match,
  seat: number,
  rules: Rulebook,
  hand = knownCardsAt(match.table, seat),
): Choice[] {
  const moves = movesOnPlainTurn(match, seat, rules, hand) ?? legalMoves(match, seat, rules, hand);
  if (!match.calls) return moves;
  const isLegal = (choice: Candidate): boolean => isLegalChoice(match, seat, choice, rules);
  return [...moves, ...callAndCatches(match.table, seat).filter(isLegal)];
}

/**
 * Like `legalChoices`, for a seat that the dealer is not waiting for. Such a seat can usually do
 * nothing, and this function finds that out quickly.
 */
export function choicesOutOfTurn(match: Match, seat: number, rules: Rulebook): readonly Choice[] {
  const { calls, table } = match;
  const mayCallOrCatch = calls && (handSizeAt(table, seat) <= 2 || table.catchable.length > 0);
  return rules.canWaiveTurn || mayCallOrCatch ? legalChoices(match, seat, rules) : NO_CHOICES;
}

/** Every legal choice except calling UNO and catching a player. */
function legalMoves(
  match: Match,
  seat: number,
  rules: Rulebook,
  hand: readonly HeldCard[],
): Choice[] {
  const { table } = match;
  const player = nameAt(table, seat);
  const isLegal = (choice: Candidate): boolean => isLegalChoice(match, seat, choice, rules);
  const includeUnmatched = rules.canWaiveMatch;
  const candidates: Candidate[] = cardPlays(table, player, hand, { includeUnmatched });

  // The two answers to a `+4` are always legal for the seat that owes one.
  if (seat === match.answering)
    return [
      ...candidates.filter(isLegal),
      { kind: 'accept', player },
      { kind: 'challenge', player },
    ];
  if (seat === table.swapper) {
    for (const other of table.players) candidates.push({ kind: 'swap', player, other });
  } else {
    candidates.push({ kind: 'draw', player }, { kind: 'pass', player });
  }
  return candidates.filter(isLegal);
}

function callAndCatches(table: Position, seat: number): Candidate[] {
  const player = nameAt(table, seat);
  const catches = table.catchable.map((caught): Candidate => ({
    kind: 'caught',
    player: nameAt(table, caught),
    by: player,
  }));
  return [{ kind: 'uno', player }, ...catches];
}
