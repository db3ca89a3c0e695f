// Builds a view field by field, so that nothing secret can get into it by accident.
import { COLOURS, formatCard, sortHand, type Colour, type HeldCard } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import { seatOf } from '../game/names.js';
import { hasJustDrawn, nameAt, scoreAt } from '../game/position-queries.js';
import { contradictionError, mayBeImpure } from '../game/rules/impure-rules.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { awaitedSeat } from './awaited-seat.js';
import { formatChoice } from './choice.js';
import { clueAt, noClues } from './clues.js';
import { findDeadEnd, withoutCallsAndCatches } from './dead-end.js';
import { legalChoices } from './legal-choices.js';
import type { MatchView, OwnView, PlayerView } from './match-view.js';
import type { Match } from './match.js';

export function matchStatus({ table }: Match): MatchView['status'] {
  if (table.winner === null) return 'playing';
  return table.match.winner === null ? 'round-over' : 'over';
}

/** The number of cards that wait for the awaited seat, including those of an unanswered `+4`. */
export const waitingPenalty = ({ table, answering }: Match): number =>
  table.penalty + (answering === null ? 0 : table.challenge!.dealt);

/** The card that this seat has just drawn, as long as the dealer waits for the seat. */
export function drawnCardOf(match: Match, seat: number, rules: Rulebook): HeldCard | null {
  const isStillActing = hasJustDrawn(match.table, seat) && awaitedSeat(match, rules) === seat;
  return isStillActing ? (match.table.after.card ?? null) : null;
}

const SPECTATOR = -1;

export function viewForPlayer(
  match: Match,
  player: string | undefined,
  rules: Rulebook,
): MatchView {
  const seat = player === undefined ? SPECTATOR : seatOf(match.table.players, player);
  return viewForSeat(match, seat, rules);
}

/** A seat of -1 gives a spectator's view. `stopped` says why play cannot go on, if it cannot. */
export function viewForSeat(
  match: Match,
  seat: number,
  rules: Rulebook,
  stopped = findDeadEnd(match, rules)?.message,
): MatchView {
  const { table } = match;
  const awaited = awaitedSeat(match, rules);
  const isStopped = stopped !== undefined;
  const view = {
    status: matchStatus(match),
    rules: table.rules,
    round: table.match.round,
    points: table.match.target,
    top: formatCard(table.top),
    direction: table.direction,
    turn: awaited === null ? null : nameAt(table, awaited),
    penalty: waitingPenalty(match),
    pile: match.pile.length,
    discards: match.discards.slice(),
    challenges: match.challenges,
    winner: table.winner === null ? null : nameAt(table, table.winner),
    players: playerViews(match),
    you: seat === SPECTATOR ? null : ownView(match, seat, rules, isStopped),
  };
  return isStopped ? { ...view, stopped } : view;
}

function playerViews({ table, clues = noClues(table) }: Match): PlayerView[] {
  const isRoundOver = table.winner !== null;
  return table.players.map((name, seat) => {
    const hand = knownCardsAt(table, seat);
    const mayHold = (colour: Colour): number => clueAt(clues, seat, COLOURS.indexOf(colour));
    const view = {
      name,
      cards: hand.length,
      points: scoreAt(table, seat),
      called: table.called.includes(seat),
      mayHold: {
        red: mayHold('red'),
        green: mayHold('green'),
        blue: mayHold('blue'),
        yellow: mayHold('yellow'),
      },
    };
    return isRoundOver ? { ...view, hand: sortHand(hand) } : view;
  });
}

function ownView(match: Match, seat: number, rules: Rulebook, isStopped: boolean): OwnView {
  const hand = sortHand(knownCardsAt(match.table, seat));
  const legal = isStopped ? [] : legalChoices(match, seat, rules, hand);
  // If the match has not stopped, then `findDeadEnd` has just found a move for the awaited seat.
  // So if there is none now, a team's rule has changed its answer.
  const mustHaveMove = mayBeImpure(rules) && !isStopped && seat === awaitedSeat(match, rules);
  if (mustHaveMove && withoutCallsAndCatches(legal).length === 0) throw contradictionError(rules);
  const choices = legal.map((choice) => Object.assign(choice, { action: formatChoice(choice) }));
  const actions = choices.map(({ action }) => action);
  const drawn = drawnCardOf(match, seat, rules);
  return { name: nameAt(match.table, seat), hand, drawn, actions, choices };
}
