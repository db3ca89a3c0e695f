// What a seat may do: whatever the dealer does not hold back, and the referee allows.
import type { Action } from '../game/action.js';
import { waysToLay, type HeldCard } from '../game/card.js';
import { explainFault } from '../game/faults/fault.js';
import { knownCardsAt } from '../game/known-cards.js';
import { wrongCard } from '../game/legality/kata.js';
import { faultOf } from '../game/legality/legality.js';
import type { Rulebook } from '../game/rules/built-in-rules.js';
import { handSizeAt, nameAt } from '../game/position-queries.js';
import type { Refusal } from '../result.js';
import { actionOf, type Choice } from './choice.js';
import type { Match } from './match.js';
import { isPlainTurn, plainMoves } from './plain-turn.js';
import { awaitedSeat, dealerRefusal } from './awaited-seat.js';

export const NO_CHOICES: readonly Choice[] = [];

/** Why this seat may not make this choice; undefined if it may. */
export function refusalOfChoice(
  match: Match,
  seat: number,
  choice: Choice,
  rules: Rulebook,
): Refusal | undefined {
  const { table } = match;
  const wait = dealerRefusal(match, seat, choice, rules);
  if (wait || (choice.kind === 'accept' && table.winner === null)) return wait;
  const action = actionOf(choice, table);
  const subject = choice.kind === 'caught' ? table.players.indexOf(choice.player) : seat;
  const code = faultOf(table, subject, action, rules);
  if (!code) return undefined;
  const { message, rule } = explainFault(table, action, code, rules);
  return { code, message, ...(rule && { rule }) };
}

/** `subject` is the seat that the choice names, which for a catch is another's. */
const isOpen = (
  match: Match,
  seat: number,
  choice: Choice & Action,
  rules: Rulebook,
  subject = seat,
): boolean =>
  !faultOf(match.table, subject, choice, rules) && !dealerRefusal(match, seat, choice, rules);

function cardChoices(
  match: Match,
  seat: number,
  rules: Rulebook,
  hand: readonly HeldCard[],
): Choice[] {
  const player = nameAt(match.table, seat);
  const choices: Choice[] = [];
  for (let i = 0; i < hand.length; i++) {
    const held = hand[i]!;
    const ways = waysToLay(held);
    // Without a house rule, the quickest check rules most cards out, and one colour speaks for all.
    if ((!rules.houseRules && wrongCard(match.table, ways[0]!)) || hand.indexOf(held) < i) continue;
    for (let way = 0; way < ways.length; way++) {
      const play = { kind: 'play', player, card: ways[way]! } as const;
      if ((way > 0 && !rules.houseRules) || isOpen(match, seat, play, rules)) choices.push(play);
      else if (!rules.houseRules) break;
    }
  }
  return choices;
}

/** All but calls and catches. */
function judgedMoves(
  match: Match,
  seat: number,
  rules: Rulebook,
  hand: readonly HeldCard[],
): Choice[] {
  const { table } = match;
  const player = nameAt(table, seat);
  const choices = cardChoices(match, seat, rules, hand);
  const offer = (choice: Choice & Action): void => {
    if (isOpen(match, seat, choice, rules)) choices.push(choice);
  };

  if (seat === match.answering) {
    choices.push({ kind: 'accept', player }, { kind: 'challenge', player });
  } else if (seat === table.swapper) {
    for (const other of table.players) offer({ kind: 'swap', player, other });
  } else if (seat === awaitedSeat(match, rules)) {
    offer({ kind: 'draw', player });
    offer({ kind: 'pass', player });
  } else if (rules.houseRules) offer({ kind: 'draw', player });
  return choices;
}

function callsAndCatches(match: Match, seat: number, rules: Rulebook): Choice[] {
  const { table } = match;
  const call = { kind: 'uno', player: nameAt(table, seat) } as const;
  const choices: Choice[] = isOpen(match, seat, call, rules) ? [call] : [];
  for (const other of table.catchable) {
    const caught = { kind: 'caught', player: nameAt(table, other), by: call.player } as const;
    if (isOpen(match, seat, caught, rules, other)) choices.push(caught);
  }
  return choices;
}

/** All that a seat may do now: cards first, in the order of `hand`, a wild once for each colour. */
export function legalChoices(
  match: Match,
  seat: number,
  rules: Rulebook,
  hand = knownCardsAt(match.table, seat),
): Choice[] {
  const choices = isPlainTurn(match, seat, rules)
    ? plainMoves(match, seat, rules, hand)
    : judgedMoves(match, seat, rules, hand);
  if (match.calls) choices.push(...callsAndCatches(match, seat, rules));
  return choices;
}

/** The same for a seat that is not waited for. Mostly it is plain that there are none. */
export function choicesOutOfTurn(match: Match, seat: number, rules: Rulebook): readonly Choice[] {
  const { calls, table } = match;
  const mayCallOrCatch = calls && (handSizeAt(table, seat) <= 2 || table.catchable.length > 0);
  return rules.mayLetOthersMove || mayCallOrCatch ? legalChoices(match, seat, rules) : NO_CHOICES;
}
