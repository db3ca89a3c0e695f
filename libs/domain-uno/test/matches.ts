// Random matches. Blind lines would nearly all be illegal, so the model steers them.
import fc from 'fast-check';
import { mayOpen, Model } from './model.js';
import { anyRules, seeded } from './notation.js';

const FACES = ['0', '5', '7', '+2', 'skip', 'reverse', 'joker', '+4', '+4'];
const COLOURS = ['red', 'red', 'blue', 'green'];
const KINDS = 'play play play play play draw draw hand hand uno caught challenge pass swap';

const opener = (card, rules) => (mayOpen(card.split(' ')[0], rules) ? card : '7 red');

function nextLine(model, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const laid = () => `${pick(FACES)} ${pick(COLOURS)}`;
  const unseen = () => laid().replace(/^(joker|\+4).*/, '$1');
  const { players, just, four, swapper, winner } = model;
  const likely = [just.drew, just.laid, four?.victim, four?.by, swapper].filter((at) => at >= 0);
  const seat = pick([model.turn, model.turn, pick([...players.keys()]), ...likely]);
  const name = random() < 0.02 ? 'Zed' : players[seat];
  const hand = model.hands[seat];
  const owed = [
    ...(winner >= 0 ? ['hand', 'hand', 'round'] : []),
    ...(swapper >= 0 ? ['swap'] : []),
    ...(seat === just.drew && !just.card && random() < 0.6 ? ['hand'] : []),
  ];
  const kind = pick(owed.length > 0 && random() < 0.8 ? owed : KINDS.split(' '));

  if (kind === 'round' || random() < 0.005) return `round ${name} ${opener(laid(), model.rules)}`;
  if (kind === 'challenge') return `challenge ${name} ${pick(['won', 'lost'])}`;
  if (kind === 'swap') return `swap ${name} ${pick([...players, 'Zed'])}`;
  if (kind === 'hand') {
    const cards = hand.map((card) => (card && random() < 0.97 ? card : unseen()));
    const shown = random() < 0.05 ? cards.slice(1) : random() < 0.5 ? cards.reverse() : cards;
    return `hand ${name} ${shown.join(', ')}`.trim();
  }
  if (kind !== 'play') return `${kind} ${name}`;
  const twin = `${model.face} ${model.colour}`;
  const card = pick([pick(hand), pick(hand), twin, `${pick(FACES)} ${model.colour}`]) ?? laid();
  return `${card}${card.includes(' ') ? '' : ` ${pick(COLOURS)}`} ${name}`;
}

/** `moves` are all the lines, and `legalMoves` those of the same match without its faults. */
function played(start) {
  const match = { ...start, opening: opener(start.opening, start.rules) };
  const [model, random] = [new Model(match, match.rules), seeded(match.seed)];
  const [moves, legalMoves] = [[], []];
  let hasRestarted = false;
  while (moves.length < match.length) {
    const [line, round] = [nextLine(model, random), model.round];
    moves.push(line);
    if (!model.read(line)) hasRestarted ||= model.round > round;
    else if (!hasRestarted) legalMoves.push(line);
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
    .map(played);

export const anyMatch = anyMatchOf(anyRules, fc.integer({ min: 1, max: 200 }));

/** The same seed gives the same matches. */
export const matchesUnder = (rules, { count, length, seed }) =>
  fc.sample(anyMatchOf(fc.constant(rules), fc.constant(length)), { numRuns: count, seed });
