// Real cards on top of the core. The core says who is owed cards, and this hands them out.
import { formatAction, type Action } from '../game/action.js';
import { DECK, formatCard, heldAs, waysToLay, type HeldCard } from '../game/card.js';
import { Core } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import { knownCardsAt } from '../game/known-cards.js';
import { handSizeAt, hasJustDrawn, nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { formatPreamble } from '../log/preamble.js';
import { actionOf, type Choice } from './choice.js';
import { noClues, noteCard, noteLack, noteNewCards, type Clues } from './clues.js';
import { deadEndError } from './dead-end.js';
import type { Match } from './match.js';
import { pickRandom, shuffled, type Random } from './random.js';

/** The lists that a playout adds to as it goes. What is left out is never made. */
export interface PlayoutRecord {
  /** The log. Its `hand` lines are secret until the round is over. */
  readonly lines?: string[];
  /** What anyone at the table could see. */
  readonly events?: GameEvent[];
}

/** A match that changes in place. It trusts its caller to ask only for what is legal. */
export class MutableMatch implements Match {
  readonly table: Position;
  pile: HeldCard[];
  discards: HeldCard[];
  answering: number | null;
  clues: Clues;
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
    this.clues = match.clues?.slice() ?? noClues(match.table);
    this.challenges = match.challenges;
    this.calls = match.calls;
  }

  /** Shuffles, turns up the first card that may open, and deals. */
  openRound(): void {
    const { table, random, record } = this;
    const seat = table.match.round % table.players.length;
    const player = nameAt(table, seat);
    const deck = shuffled(DECK, random);
    for (let at = 0; at < deck.length; at++) {
      const ways = waysToLay(deck[at]!);
      const round = [pickRandom(ways, random)!, ...ways]
        .map((card) => ({ kind: 'round', player, card }) as const)
        .find((each) => !this.core.faultOf(seat, each));
      if (!round) continue;
      // The first round is opened by its card alone.
      const isFirst = table.match.round === 0;
      this.play(seat, round);
      this.clues.fill(0);
      record.lines?.push(
        ...(isFirst ? [...formatPreamble(table), formatCard(round.card)] : [formatAction(round)]),
      );
      this.discards = deck.splice(at, 1);
      // A refused card goes back at no known place.
      this.pile = at > 0 ? shuffled(deck, random) : deck;
      return this.handOut();
    }
    throw deadEndError(table, 'allow no opening card');
  }

  apply(choice: Choice): void {
    const { table, record } = this;
    const seat = table.players.indexOf(choice.player);
    if (choice.kind === 'accept' && table.penalty === 0) {
      // The referee has dealt this +4 already.
      this.answering = null;
      this.tell({ kind: 'drew', player: choice.player, count: 0, cards: handSizeAt(table, seat) });
      this.tell({ kind: 'passed-over', player: choice.player });
    } else {
      const action = actionOf(choice, table);
      this.noteClues(seat, action);
      this.play(seat, action, choice.kind === 'caught' ? choice.by : undefined);
      if (
        action.kind === 'swap' ||
        (action.kind === 'play' && this.rules.rotatesHands(action.card))
      )
        this.clues = noClues(table);
      record.lines?.push(formatAction(action));
    }
    this.handOut();
  }

  snapshot(): Match {
    const { pile, discards, answering, challenges, calls } = this;
    const table = this.core.snapshot();
    return {
      table,
      pile: pile.slice(),
      discards: discards.slice(),
      answering,
      challenges,
      calls,
      clues: this.clues.slice(),
    };
  }

  /** As `snapshot`, without the copying, for a dealing that is played no further. */
  finish(): Match {
    const { table, pile, discards, answering, challenges, calls, clues } = this;
    return { table, pile, discards, answering, challenges, calls, clues };
  }

  /** What an action that is about to be taken tells of its player's hand. */
  private noteClues(seat: number, action: Action): void {
    const { table, clues } = this;
    const drawsOne = action.kind === 'draw' && table.penalty === 0;
    if (action.kind === 'play')
      noteCard(clues, seat, action.card, hasJustDrawn(table, seat), handSizeAt(table, seat) - 1);
    else if (drawsOne || (action.kind === 'pass' && hasJustDrawn(table, seat)))
      noteLack(clues, seat, table.top.colour);
  }

  private play(seat: number, action: Action, catcher?: string): void {
    const { core, table } = this;
    core.events = this.record.events && [];
    core.apply(seat, action);
    if (action.kind === 'play') {
      this.discards.push(heldAs(action.card));
      this.answering = this.challenges ? (table.challenge?.challenger ?? null) : null;
    } else if (action.kind === 'draw' || action.kind === 'challenge') this.answering = null;

    if (core.events)
      for (const event of core.events)
        this.tell(event.kind === 'caught' ? { ...event, by: catcher } : event);
  }

  private owed(seat: number): number {
    return handSizeAt(this.table, seat) - knownCardsAt(this.table, seat).length;
  }

  /** The referee deals a `+4` at once and corrects it later. Players see only the real cards move. */
  private tell(event: GameEvent): void {
    const { table, record } = this;
    const { kind } = event;
    if (kind === 'turn' || kind === 'showed' || kind === 'gave-back') return;
    if (kind !== 'drew' && kind !== 'passed-over') return void record.events?.push(event);
    const seat = table.players.indexOf(event.player);
    if (seat === this.answering) return;
    const isAfterDeal = table.after.seat === null && table.known.length === 0;
    record.events?.push(
      kind === 'drew' && !isAfterDeal ? { ...event, count: this.owed(seat) } : event,
    );
  }

  /** Gives each seat the cards that it is owed, but for those of a `+4` that it has yet to answer. */
  private handOut(): void {
    const { table } = this;
    for (let seat = 0; seat < table.players.length; seat++) {
      const count = this.owed(seat);
      if (count === 0 || seat === this.answering) continue;
      const cards = this.withDrawn(knownCardsAt(table, seat), count);
      const hand = { kind: 'hand', player: nameAt(table, seat), cards } as const;
      this.record.lines?.push(formatAction(hand));
      this.play(seat, hand);
      noteNewCards(this.clues, seat, count);
    }
  }

  private withDrawn(hand: readonly HeldCard[], count: number): HeldCard[] {
    if (this.pile.length < count) {
      this.pile = shuffled(this.discards.slice(0, -1), this.random).concat(this.pile);
      this.discards = this.discards.slice(-1);
    }
    const cards = new Array<HeldCard>(hand.length + count);
    for (let i = 0; i < hand.length; i++) cards[i] = hand[i]!;
    for (let i = cards.length - 1; i >= hand.length; i--) cards[i] = this.pile.pop()!;
    return cards;
  }
}
