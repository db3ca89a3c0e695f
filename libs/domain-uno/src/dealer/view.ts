import { formatCard, sortHand, type Colour, type HeldCard } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import { seatOf } from '../game/names.js';
import { hasJustDrawn, nameAt, scoreAt } from '../game/position-queries.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { awaitedSeat } from './awaited-seat.js';
import { formatChoice, type Choice } from './choice.js';
import { clueAt, noClues } from './clues.js';
import { findDeadEnd } from './dead-end.js';
import { legalChoices } from './legal-choices.js';
import type { Match } from './match.js';

/** What everyone sees of a player. */
export interface PlayerView {
  readonly name: string;
  readonly cards: number;
  readonly points: number;
  /** Has called UNO. */
  readonly called: boolean;
  /**
   * The most cards of each colour that the player can hold, if they draw only for want of a card.
   * It comes from play that everyone saw.
   */
  readonly mayHold?: Readonly<Record<Colour, number>>;
  /** Only once the round is over. */
  readonly hand?: readonly HeldCard[];
}

/** A choice in a view. `action` is the same in words, as `takeAction` takes it and a bot gives it. */
export type ListedChoice = Choice & { readonly action: string };

/** What a player alone sees. */
export interface OwnView {
  readonly name: string;
  /** Sorted by colour and face. */
  readonly hand: readonly HeldCard[];
  /** The card that the player has just drawn, while the dealer waits for them; or null. */
  readonly drawn?: HeldCard | null;
  /** All that the player may do now, each as `takeAction` takes it. */
  readonly actions: readonly string[];
  /** The same, in the same order, as data. */
  readonly choices?: readonly ListedChoice[];
}

/**
 * A match as one player, or a spectator, may see it. A view that is made here has `pile`,
 * `discards`, `challenges`, `mayHold`, `you.drawn` and `you.choices`; one made by hand need not.
 */
export interface MatchView {
  readonly status: 'playing' | 'round-over' | 'over';
  readonly rules: RuleSet;
  readonly round: number;
  /** The score that wins the match. */
  readonly points: number;
  /** With the colour called, if it is wild: `joker blue`. */
  readonly top: string;
  /** 1 follows the order of `players`; -1 goes against it. */
  readonly direction: 1 | -1;
  /** Whoever the dealer waits for. */
  readonly turn: string | null;
  /** The cards that wait for that player. */
  readonly penalty: number;
  /** How many cards are in the draw pile. */
  readonly pile?: number;
  /** The cards laid since the last shuffle. The last is on top. */
  readonly discards?: readonly HeldCard[];
  /** Whether a `+4` may be challenged. */
  readonly challenges?: boolean;
  /** Of the round; or of the match, once that is over. */
  readonly winner: string | null;
  readonly players: readonly PlayerView[];
  /** Null for a spectator. */
  readonly you: OwnView | null;
  /** Why the dealer has stopped, where house rules leave no way on. Nobody then has an action. */
  readonly stopped?: string;
}

export function matchStatus({ table }: Match): MatchView['status'] {
  if (table.winner === null) return 'playing';
  return table.match.winner === null ? 'round-over' : 'over';
}

export const waitingPenalty = ({ table, answering }: Match): number =>
  table.penalty + (answering === null ? 0 : table.challenge!.dealt);

export const drawnCardOf = (match: Match, seat: number, rules: Rulebook): HeldCard | null =>
  hasJustDrawn(match.table, seat) && awaitedSeat(match, rules) === seat
    ? (match.table.after.card ?? null)
    : null;

function ownView(match: Match, seat: number, rules: Rulebook, isStopped: boolean): OwnView {
  const hand = sortHand(knownCardsAt(match.table, seat));
  const legal = isStopped ? [] : legalChoices(match, seat, rules, hand);
  const actions = legal.map(formatChoice);
  // The choices are new, so they can take their words in place.
  const choices = legal as (Choice & { action: string })[];
  for (let i = 0; i < choices.length; i++) choices[i]!.action = actions[i]!;
  const drawn = drawnCardOf(match, seat, rules);
  return { name: nameAt(match.table, seat), hand, drawn, actions, choices };
}

/** -1 is a spectator's seat. */
export function viewForSeat(
  match: Match,
  seat: number,
  rules: Rulebook,
  stopped = findDeadEnd(match, rules)?.message,
): MatchView {
  const { table, clues = noClues(table) } = match;
  const awaited = awaitedSeat(match, rules);
  const players = table.players.map((name, each): PlayerView => {
    const hand = knownCardsAt(table, each);
    const seen = {
      name,
      cards: hand.length,
      points: scoreAt(table, each),
      called: table.called.includes(each),
      mayHold: {
        red: clueAt(clues, each, 0),
        green: clueAt(clues, each, 1),
        blue: clueAt(clues, each, 2),
        yellow: clueAt(clues, each, 3),
      },
    };
    return awaited === null ? { ...seen, hand: sortHand(hand) } : seen;
  });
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
    players,
    you: seat < 0 ? null : ownView(match, seat, rules, stopped !== undefined),
  };
  return stopped === undefined ? view : { ...view, stopped };
}

export const viewForPlayer = (
  match: Match,
  player: string | undefined,
  rules: Rulebook,
): MatchView =>
  viewForSeat(match, player === undefined ? -1 : seatOf(match.table.players, player), rules);
