// The dealer's real cards, on top of the core. The core says how many cards each player must have,
// and this class takes them from the pile and shows them to the core as `hand` lines.
import { formatAction, type Action, type ActionOf } from '../game/action.js';
import { DECK, formatCard, heldAs, waysToLay, type HeldCard } from '../game/card.js';
import { Core } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import { knownCardsAt } from '../game/known-cards.js';
import { handSizeAt, nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { formatPreamble } from '../log/preamble.js';
import { actionOf, type Choice } from './choice.js';
import { noClues, noteAction, noteNewCards, type Clues } from './clues.js';
import { deadEndError } from './dead-end.js';
import { latestFirstSeat, type Match } from './match.js';
import { cardsOwedTo, publicEventOf } from './public-events.js';
import { pickRandom, shuffled, type Random } from './random.js';

/** The lists that a playout adds to as it goes. If you leave one out, its items are never made. */
export interface PlayoutRecord {
  /** The lines of the log. Its `hand` lines are secret until the round is over. */
  readonly lines?: string[];
  /** The events that everyone at the table may see. */
  readonly events?: GameEvent[];
}

/** A match that changes in place. It checks nothing: its caller must ask only for what is legal. */
export class MutableMatch implements Match {
  readonly table: Position;
  pile: HeldCard[];
  discards: HeldCard[];
  answering: number | null;
  clues: Clues;
  firstSeat: number | undefined;
  readonly challenges: boolean;
  readonly calls: boolean;
  private readonly core: Core;

  constructor(
    match: Match,
    readonly rules: Rulebook,
    readonly random: Random,
    private readonly record: PlayoutRecord,
  ) {
    this.core = new Core(match.table, rules);
    this.table = this.core.table;
    this.pile = match.pile.slice();
    this.discards = match.discards.slice();
    this.answering = match.answering;
    this.clues = match.clues ? match.clues.slice() : noClues(match.table);
    this.firstSeat = match.firstSeat;
    this.challenges = match.challenges;
    this.calls = match.calls;
  }

  /** Shuffles, turns up the first card that may open the round, and deals the hands. */
  openRound(): void {
    const { table, random, record } = this;
    const isFirstRound = table.match.round === 0;
    const firstSeat = (latestFirstSeat(this) + 1) % table.players.length;
    const deck = shuffled(DECK, random);
    const { index, round } = this.findOpening(deck, firstSeat);

    this.applyToCore(firstSeat, round);
    this.clues.fill(0);
    if (this.firstSeat !== undefined) this.firstSeat = firstSeat;
    // In a log, the first round starts with its card alone, and a later one with a `round` line.
    if (isFirstRound) record.lines?.push(...formatPreamble(table), formatCard(round.card));
    else record.lines?.push(formatAction(round));

    this.discards = deck.splice(index, 1);
    // If cards were refused as the opening card, shuffle again so that nobody knows where they are.
    this.pile = index > 0 ? shuffled(deck, random) : deck;
    this.handOutCards();
  }

  apply(choice: Choice): void {
    const { table } = this;
    const seat = table.players.indexOf(choice.player);
    if (choice.kind === 'accept' && table.penalty === 0) {
      this.acceptCountedPenalty(seat);
    } else {
      const action = actionOf(choice, table);
      noteAction(this.clues, table, seat, action);
      this.applyToCore(seat, action, choice.kind === 'caught' ? choice.by : undefined);
      if (this.movesHands(action)) this.clues = noClues(table);
      this.record.lines?.push(formatAction(action));
    }
    this.handOutCards();
  }

  /** The match as plain data, which later play does not change. */
  snapshot(): Match {
    return {
      ...this.finish(),
      table: this.core.snapshot(),
      pile: this.pile.slice(),
      discards: this.discards.slice(),
      clues: this.clues.slice(),
    };
  }

  /** Like `snapshot`, but without copying. Use it only if you will not play on with this object. */
  finish(): Match {
    const { table, pile, discards, answering, challenges, calls, clues, firstSeat } = this;
    const match = { table, pile, discards, answering, challenges, calls, clues };
    return firstSeat === undefined ? match : { ...match, firstSeat };
  }

  private findOpening(
    deck: readonly HeldCard[],
    seat: number,
  ): { index: number; round: ActionOf<'round'> } {
    const player = nameAt(this.table, seat);
    for (const [index, held] of deck.entries()) {
      // A wild opens with a random colour, or with another one if a rule forbids that colour.
      const ways = waysToLay(held);
      for (const card of [pickRandom(ways, this.random)!, ...ways]) {
        const round = { kind: 'round', player, card } as const;
        if (!this.core.faultOf(seat, round)) return { index, round };
      }
    }
    throw deadEndError(this.table, 'allow no opening card');
  }

  /**
   * Accepts a `+4` without stacking. The core has already counted its cards, so the log needs no
   * line.
   */
  private acceptCountedPenalty(seat: number): void {
    const { table } = this;
    const player = nameAt(table, seat);
    this.answering = null;
    this.record.events?.push(
      { kind: 'drew', player, count: cardsOwedTo(table, seat), cards: handSizeAt(table, seat) },
      { kind: 'passed-over', player },
    );
  }

  private movesHands(action: Action): boolean {
    return (
      action.kind === 'swap' || (action.kind === 'play' && this.rules.rotatesHands(action.card))
    );
  }

  /** Lets the core apply an action, and records what the players see of it. */
  private applyToCore(seat: number, action: Action, catcher?: string): void {
    const { core, table, record } = this;
    core.events = record.events ? [] : undefined;
    core.apply(seat, action);

    if (action.kind === 'play') {
      this.discards.push(heldAs(action.card));
      this.answering = this.challenges && table.challenge ? table.challenge.challenger : null;
    } else if (action.kind === 'draw' || action.kind === 'challenge') {
      this.answering = null;
    }

    if (!core.events) return;
    for (const event of core.events) {
      const seen = publicEventOf(event, this);
      if (seen) record.events?.push(seen.kind === 'caught' ? { ...seen, by: catcher } : seen);
    }
  }

  /** Gives each seat the cards that it is owed, unless it has yet to answer a `+4`. */
  private handOutCards(): void {
    const { table } = this;
    for (let seat = 0; seat < table.players.length; seat++) {
      const count = cardsOwedTo(table, seat);
      if (count === 0 || seat === this.answering) continue;
      const cards = [...knownCardsAt(table, seat), ...this.takeFromPile(count)];
      const hand = { kind: 'hand', player: nameAt(table, seat), cards } as const;
      this.record.lines?.push(formatAction(hand));
      this.applyToCore(seat, hand);
      noteNewCards(this.clues, seat, count);
    }
  }

  private takeFromPile(count: number): HeldCard[] {
    if (this.pile.length < count) {
      // All discards but the top card are shuffled and put under the pile.
      this.pile = [...shuffled(this.discards.slice(0, -1), this.random), ...this.pile];
      this.discards = this.discards.slice(-1);
    }
    return this.pile.splice(-count);
  }
}
