import { formatAction, type Action } from '../game/action.js';
import { DECK, heldAs, waysToLay, type HeldCard } from '../game/card.js';
import type { GameEvent } from '../game/events.js';
import { knownAt } from '../game/hands.js';
import { step } from '../game/step.js';
import { handAt, nameAt, type Position } from '../game/table.js';
import type { Match, MatchUpdate } from './match.js';
import { pick, shuffled, type Random } from './random.js';

/** One update while it is being made. The referee says who is owed cards, and this hands them out. */
export class Dealing {
  readonly lines: string[] = [];
  private readonly events: GameEvent[] = [];
  private table: Position;
  private pile: readonly HeldCard[];
  private discards: readonly HeldCard[];
  private answering: number | null;

  constructor(
    private readonly before: Match,
    private readonly random: Random,
  ) {
    ({
      table: this.table,
      pile: this.pile,
      discards: this.discards,
      answering: this.answering,
    } = before);
  }

  /** Shuffles, and turns up the first card that may open. */
  openRound(): this {
    const { table, random } = this;
    const player = nameAt(table, table.match.round % table.players.length);
    const deck = shuffled(DECK, random);
    for (let at = 0; ; at++) {
      const action = { kind: 'round', player, card: pick(waysToLay(deck[at]!), random)! } as const;
      if (step(table, action).fault) continue;
      this.discards = deck.splice(at, 1);
      // A refused card goes back at no known place.
      this.pile = at > 0 ? shuffled(deck, random) : deck;
      return this.play(action);
    }
  }

  /** Plays a legal action. `by` is who asked for it. */
  play(action: Action, by?: string): this {
    const { table, events } = step(this.table, action);
    this.table = table;
    this.lines.push(formatAction(action));
    if (action.kind === 'play') {
      this.discards = [...this.discards, heldAs(action.card)];
      this.answering = this.before.challenges ? (table.challenge?.challenger ?? null) : null;
    } else if (action.kind === 'draw' || action.kind === 'challenge') this.answering = null;

    for (const event of events) this.tell(event.kind === 'caught' ? { ...event, by } : event);
    return this;
  }

  /** The victim of a `+4` takes it. */
  accept(seat: number): this {
    const player = nameAt(this.table, seat);
    if (this.table.penalty > 0) return this.play({ kind: 'draw', player });
    this.answering = null;
    this.tell({ kind: 'drew', player, count: 0, cards: handAt(this.table, seat) });
    this.tell({ kind: 'passed-over', player });
    return this;
  }

  done(): MatchUpdate {
    for (let seat = 0; seat < this.table.players.length; seat++)
      if (seat !== this.answering && this.owed(seat) > 0) this.fill(seat);
    const { table, pile, discards, answering, lines, events } = this;
    const { challenges, calls } = this.before;
    return { match: { table, pile, discards, answering, challenges, calls }, lines, events };
  }

  private owed(seat: number): number {
    return handAt(this.table, seat) - knownAt(this.table, seat).length;
  }

  /** The referee deals a `+4` at once and corrects it later. Players see only the real cards move. */
  private tell(event: GameEvent): void {
    const { kind } = event;
    if (kind === 'turn' || kind === 'showed' || kind === 'gave-back') return;
    if (kind !== 'drew' && kind !== 'passed-over') return void this.events.push(event);
    const seat = this.table.players.indexOf(event.player);
    if (seat === this.answering) return;
    const isAfterDeal = this.table.after.seat === null && this.table.known.length === 0;
    this.events.push(
      kind === 'drew' && !isAfterDeal ? { ...event, count: this.owed(seat) } : event,
    );
  }

  private fill(seat: number): void {
    const count = this.owed(seat);
    if (this.pile.length < count) {
      this.pile = [...shuffled(this.discards.slice(0, -1), this.random), ...this.pile];
      this.discards = this.discards.slice(-1);
    }
    const cards = knownAt(this.table, seat).concat(this.pile.slice(-count));
    this.pile = this.pile.slice(0, -count);
    this.play({ kind: 'hand', player: nameAt(this.table, seat), cards });
  }
}
