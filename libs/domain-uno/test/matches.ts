// Random matches, with every kind of line. Nearly every purely random line would be illegal, so the
// generator looks at the model's table and prefers lines that make sense there.
import fc from 'fast-check';
import { isWild } from './model-cards.js';
import { mayOpen } from './model-rules.js';
import { Model } from './model.js';
import { seeded } from './notation.js';
import { anyRules } from './rule-sets.js';

// An item that is listed more than once is picked more often.
const FACES = ['0', '5', '7', '+2', 'skip', 'reverse', 'joker', '+4', '+4'];
const COLOURS = ['red', 'red', 'blue', 'green'];
const KINDS = 'play play play play play draw draw hand hand uno caught challenge pass swap'.split(
  ' ',
);

/** A player who is not at the table. */
const STRANGER = 'Zed';

const LATECOMERS = ['Flo', 'Gus'];

/** A forbidden opening card would end the log, so it is replaced. */
const allowedOpening = (card, rules) => (mayOpen(card.split(' ')[0], rules) ? card : '7 red');

/** Makes up the next line for a model's table. */
class LineGenerator {
  constructor(table, random) {
    this.table = table;
    this.random = random;
  }

  pick = (items) => items[Math.floor(this.random() * items.length)];
  chance = (probability) => this.random() < probability;

  nextLine() {
    const { players, rules } = this.table;
    const seat = this.pickSeat();
    const name = this.chance(0.02) ? STRANGER : players[seat];
    const kind = this.pickKind(seat);
    if (this.chance(this.table.isWon() ? 0.1 : 0.005))
      return `join ${this.pick([name, ...LATECOMERS])}`;
    if (kind === 'round' || this.chance(0.005))
      return `round ${name} ${allowedOpening(this.pickCard(), rules)}`;
    switch (kind) {
      case 'play':
        return `${this.pickCardToPlay(seat)} ${name}`;
      case 'hand':
        return `hand ${name} ${this.pickHandToShow(seat).join(', ')}`.trim();
      case 'challenge':
        return `challenge ${name} ${this.pick(['won', 'lost'])}`;
      case 'swap':
        return `swap ${name} ${this.pick([...players, STRANGER])}`;
      default:
        return `${kind} ${name}`;
    }
  }

  /** Prefers the seat whose turn it is, and those that the latest action involved. */
  pickSeat() {
    const { players, turn, latest, plusFour, swapper } = this.table;
    const anySeat = this.pick([...players.keys()]);
    const involved = [
      latest.drawnBy,
      latest.playedBy,
      plusFour?.challenger,
      plusFour?.accused,
      swapper,
    ];
    return this.pick([turn, turn, anySeat, ...involved.filter((seat) => seat !== undefined)]);
  }

  /** Prefers the kinds of line that the table is waiting for. */
  pickKind(seat) {
    const { table } = this;
    const hasUnshownDraw = seat === table.latest.drawnBy && !table.latest.drawnCard;
    const awaited = [];
    if (table.isWon()) awaited.push('hand', 'hand', 'round');
    if (table.isSwapOwed()) awaited.push('swap');
    if (hasUnshownDraw && this.chance(0.6)) awaited.push('hand');
    return this.pick(awaited.length > 0 && this.chance(0.8) ? awaited : KINDS);
  }

  pickCard() {
    return `${this.pick(FACES)} ${this.pick(COLOURS)}`;
  }

  pickHeldCard() {
    const card = this.pickCard();
    const [face] = card.split(' ');
    return isWild(face) ? face : card;
  }

  /** Picks a card of the hand, a twin of the top card, or a card of the top card's colour. */
  pickCardToPlay(seat) {
    const { hands, top } = this.table;
    const candidates = [
      this.pick(hands[seat]),
      this.pick(hands[seat]),
      `${top.face} ${top.colour}`,
      `${this.pick(FACES)} ${top.colour}`,
    ];
    const card = this.pick(candidates) ?? this.pickCard();
    return isWild(card) ? `${card} ${this.pick(COLOURS)}` : card;
  }

  /** Mostly agrees with what is known, but sometimes changes a known card or leaves a card out. */
  pickHandToShow(seat) {
    const cards = this.table.hands[seat].map((card) =>
      card && this.chance(0.97) ? card : this.pickHeldCard(),
    );
    if (this.chance(0.05)) return cards.slice(1);
    return this.chance(0.5) ? cards.reverse() : cards;
  }
}

/** Adds `moves`, which are all the lines, and `legalMoves`, the same match without its faults. */
function withMoves(settings) {
  const match = { ...settings, opening: allowedOpening(settings.opening, settings.rules) };
  const model = new Model(match, match.rules);
  const generator = new LineGenerator(model.table, seeded(match.seed));
  const moves = [];
  const legalMoves = [];
  // An early round is a fault that still takes effect. The lines after it are not legal without it.
  let hadEarlyRound = false;
  while (moves.length < match.length) {
    const line = generator.nextLine();
    const roundBefore = model.table.round;
    const isLegal = model.read(line);
    moves.push(line);
    if (!isLegal && model.table.round > roundBefore) hadEarlyRound = true;
    if (isLegal && !hadEarlyRound) legalMoves.push(line);
  }
  return { ...match, moves, legalMoves };
}

const anyMatchOf = (rules, length) =>
  fc
    .record({
      players: fc.subarray(['Ada', 'Ben', 'Cleo', 'Dan', 'Eva'], { minLength: 2 }),
      cards: fc.constantFrom(2, 2, 3, 4, 20),
      points: fc.constantFrom(30, 500),
      opening: fc.constantFrom('7 red', '+2 red', 'skip red', 'reverse blue', 'joker red'),
      rules,
      seed: fc.nat(),
      length,
    })
    .map(withMoves);

export const anyMatch = anyMatchOf(anyRules, fc.integer({ min: 1, max: 200 }));

/** Some matches under the given rules. The same seed gives the same matches. */
export const matchesUnder = (rules, { count, length, seed }) =>
  fc.sample(anyMatchOf(fc.constant(rules), fc.constant(length)), { numRuns: count, seed });
