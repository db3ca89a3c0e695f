// The ways in which a turn can go, and where each leaves the table.
import type { Choice } from '../../dealer/choice.js';
import { COLOURS, FACES, heldAs, penaltyOf, type Card, type HeldCard } from '../../game/card.js';
import { ruleTraitsOf, type RuleTraits } from '../rule-traits.js';
import { seatAtOffset, type BotInput } from '../bot-input.js';
import { FOUR, CardCounts, indexedCardOf, type IndexedCard } from './card-counts.js';
import { HiddenCardOdds } from './hidden-card-odds.js';

/** Between two players an action card keeps the turn. This bounds the runs tried from one card. */
const MAX_RUNS = 24;

/** Stands in for a hand that is about to be got from a rival. */
const ANY_HAND: readonly HeldCard[] = [
  '1 red',
  '2 green',
  '3 blue',
  '4 red',
  'skip yellow',
  '5 green',
  '6 blue',
];

/** The table after one way of playing the turn. */
export interface TurnOutcome {
  readonly sight: BotInput;
  readonly odds: HiddenCardOdds;
  readonly customs: RuleTraits;
  /** How the turn ends. */
  readonly ending: Choice['kind'];
  /** What is left of the hand. */
  readonly hand: CardCounts;
  /** The unknown cards that join it. */
  readonly taken: number;
  readonly isSwapped: boolean;
  /** The top card. */
  readonly colour: number;
  readonly face: number;
  /** The `+4`s laid that a challenge would show to be bluffs. */
  readonly bluffs: number;
  /** Who plays next, and how many cards they have just been given. */
  readonly next: number;
  readonly given: number;
  /** 1 if the order of play is as it was; -1 if it has turned round. */
  readonly way: 1 | -1;
  /** Each seat's number of cards. */
  readonly counts: readonly number[];
}

// Prospects are spelt out in one order, since spreading one takes longer than rating it.
function ended(before: TurnOutcome, ending: TurnOutcome['ending'], taken: number): TurnOutcome {
  const { sight, odds, customs, hand, isSwapped, colour, face } = before;
  const { bluffs, next, given, way, counts } = before;
  return {
    sight,
    odds,
    customs,
    ending,
    hand,
    taken,
    isSwapped,
    colour,
    face,
    bluffs,
    next,
    given,
    way,
    counts,
  };
}

/** Shows `visit` each prospect that begins with a choice. The prospect is good only until it returns. */
export class TurnSearch {
  private readonly now: TurnOutcome;
  private readonly pieces: IndexedCard[];
  private readonly isDuel: boolean;
  private runsLeft = 0;

  constructor(private readonly sight: BotInput) {
    this.pieces = [...new Set(sight.hand)].sort().map(indexedCardOf);
    this.isDuel = sight.players.length === 2;
    this.now = {
      sight,
      odds: new HiddenCardOdds(sight),
      customs: ruleTraitsOf(sight),
      ending: 'pass',
      hand: new CardCounts(sight.hand),
      taken: 0,
      isSwapped: false,
      colour: COLOURS.indexOf(sight.top.colour),
      face: FACES.indexOf(sight.top.face),
      bluffs: 0,
      next: seatAtOffset(sight, 1),
      given: 0,
      way: 1,
      counts: sight.players.map((_, seat) => sight.handSizeOf(seat)),
    };
  }

  forEachOutcome(choice: Choice, visit: (prospect: TurnOutcome) => void): void {
    const { now, sight } = this;
    this.runsLeft = MAX_RUNS;
    if (choice.kind === 'play') return this.lay(now, choice.card, sight.penalty, visit);
    const taken = choice.kind === 'pass' ? 0 : sight.penalty || 1;
    visit(ended(now, choice.kind, taken));
  }

  private lay(
    before: TurnOutcome,
    card: Card,
    waiting: number,
    visit: (prospect: TurnOutcome) => void,
  ): void {
    const { sight } = this;
    const { hand, customs } = before;
    const piece = indexedCardOf(heldAs(card));
    const isBluff = sight.challenges && piece.face === FOUR && hand.byColour[before.colour]! > 0;
    const way = card.face === 'reverse' && !this.isDuel ? -1 : 1;
    const owed = penaltyOf(card.face) + waiting;
    const skips =
      owed > 0 ||
      card.face === 'skip' ||
      (card.face === 'reverse' && this.isDuel && customs.reverseSkips);
    const victim = seatAtOffset(sight, way);

    hand.add(piece, -1);
    const after: TurnOutcome = {
      sight,
      odds: before.odds,
      customs: before.customs,
      ending: 'play',
      hand,
      taken: 0,
      isSwapped: false,
      colour: COLOURS.indexOf(card.colour),
      face: piece.face,
      bluffs: before.bluffs + Number(isBluff),
      next: skips && !this.isDuel ? seatAtOffset(sight, 2) : victim,
      given: this.isDuel ? before.given + owed : 0,
      way,
      counts:
        owed > 0
          ? before.counts.map((count, seat) => (seat === victim ? count + owed : count))
          : before.counts,
    };
    if (hand.size === 0) visit(after);
    else if (skips && this.isDuel) this.playOn(after, visit);
    else visit(customs.handsMove ? this.afterMovingHands(after, card) : after);
    hand.add(piece, 1);
  }

  /** The turn has come straight back. */
  private playOn(before: TurnOutcome, visit: (prospect: TurnOutcome) => void): void {
    const { hand, colour, face } = before;
    for (const piece of this.pieces) {
      const isWild = piece.colour < 0;
      const isHeld =
        (isWild ? hand.byFace[piece.face]! : hand.copiesOf(piece.colour, piece.face)) > 0;
      if (!isHeld || !(isWild || piece.colour === colour || piece.face === face)) continue;
      const hasColours = hand.size > hand.wilds;
      for (let called = 0; called < piece.ways.length; called++) {
        const isWorthCalling = !isWild || (hasColours ? hand.byColour[called]! > 0 : called === 0);
        if (isWorthCalling && this.runsLeft-- > 0) this.lay(before, piece.ways[called]!, 0, visit);
      }
    }
    visit(ended(before, 'draw', 1));
  }

  private afterMovingHands(after: TurnOutcome, { face }: Card): TurnOutcome {
    if (face !== '7' && face !== '0') return after;
    const { sight } = this;
    const { length } = sight.players;
    const before = after.counts.with(sight.seat, after.hand.size);
    const smallest = before.indexOf(Math.min(...before.with(sight.seat, Infinity)), 0);
    const rival =
      smallest === sight.seat ? before.indexOf(before[smallest]!, smallest + 1) : smallest;
    const counts =
      face === '7'
        ? before.with(sight.seat, before[rival]!).with(rival, after.hand.size)
        : before.map((_, seat) => before[(seat - sight.direction + length) % length]!);
    const cards = Array.from(
      { length: counts[sight.seat]! },
      (_, i) => ANY_HAND[i % ANY_HAND.length]!,
    );
    return { ...after, counts, hand: new CardCounts(cards), isSwapped: true };
  }
}
