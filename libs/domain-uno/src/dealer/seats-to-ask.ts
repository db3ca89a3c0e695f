// Which bots are asked for the next action, and in which order. Rooms, the simulator and the
// arena all ask in this way.
import { contradictionError, mayBeImpure } from '../game/rules/impure-rules.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { awaitedSeat } from './awaited-seat.js';
import { formatChoice, type Choice } from './choice.js';
import { findDeadEnd } from './dead-end.js';
import { choicesOutOfTurn, legalChoices, NO_CHOICES } from './legal-choices.js';
import type { MatchView, OwnView } from './match-view.js';
import type { Match } from './match.js';
import { viewForSeat } from './view.js';

type BotView = MatchView & { readonly you: OwnView };

/** A seat that can act now. */
export interface SeatToAsk {
  readonly seat: number;
  /** True if the dealer waits for this seat. Any other seat may decline to act. */
  readonly isAwaited: boolean;
  readonly choices: readonly Choice[];
}

/**
 * Lists the bots' seats that can act. The awaited seat comes last, so that the others get their
 * chance to jump in, call or catch. Throws a RuleError if the rules make it impossible to go on.
 */
export function seatsToAsk(
  match: Match,
  rules: Rulebook,
  isBot: (seat: number) => boolean = () => true,
): SeatToAsk[] {
  const awaited = awaitedSeat(match, rules);
  if (awaited === null) return [];
  const awaitedChoices = legalChoices(match, awaited, rules);
  const deadEnd = findDeadEnd(match, rules, awaitedChoices);
  if (deadEnd) throw deadEnd;

  const seats: SeatToAsk[] = [];
  const seatCount = match.table.players.length;
  for (let offset = 1; offset < seatCount; offset++) {
    const seat = (awaited + offset) % seatCount;
    const choices = isBot(seat) ? choicesOutOfTurn(match, seat, rules) : NO_CHOICES;
    if (choices.length > 0) seats.push({ seat, isAwaited: false, choices });
  }
  if (isBot(awaited)) seats.push({ seat: awaited, isAwaited: true, choices: awaitedChoices });
  return seats;
}

/** The view for a bot that is asked. Throws a RuleError if its actions differ from `choices`. */
export function viewForBot(match: Match, { seat, choices }: SeatToAsk, rules: Rulebook): BotView {
  const view = viewForSeat(match, seat, rules) as BotView;
  if (mayBeImpure(rules) && !areSameActions(view.you.actions, choices))
    throw contradictionError(rules);
  return view;
}

const areSameActions = (actions: readonly string[], choices: readonly Choice[]): boolean =>
  actions.length === choices.length &&
  choices.every((choice) => actions.includes(formatChoice(choice)));
