import { EFFECTS, EXCUSES, FORBIDS, FORBIDS_OPENING, held, isWild, NEEDS } from './model-rules.js';

const COLOURS = ['red', 'green', 'blue', 'yellow'];
const copies = (card) => (isWild(card) ? 4 : card[0] === '0' ? 1 : 2);
const worth = (card) => (isWild(card) ? 50 : /^\d/.test(card) ? Number(card[0]) : 20);
const count = (list, card) => list.filter((each) => each === card).length;

export const mayOpen = (face, rules) => !rules.some((rule) => FORBIDS_OPENING[rule]?.(face));

/**
 * A second referee, written straight from the manual and sharing no code with the real one.
 * A hand is a list in which null is an unknown card.
 */
export class Model {
  out = [];
  round = 0;
  /** The rules that are being asked, and so have no say in their own questions. */
  asking = new Set();

  constructor({ players, opening, cards = 7, points = 500 }, rules) {
    Object.assign(this, { players, cards, points, scores: players.map(() => 0) });
    this.rules = rules.flatMap((rule) => [rule, ...(NEEDS[rule] ?? [])]);
    this.open(0, ...opening.split(' '));
  }

  on = (rule) => this.rules.includes(rule);
  after = (seat) => (seat + this.way + this.players.length) % this.players.length;
  say = (seat, words) => this.out.push(`# ${this.players[seat]} ${words}`);
  size = (seat) => this.hands[seat].length;
  count = (seat) => this.say(seat, `${this.size(seat)} card${this.size(seat) > 1 ? 's' : ''} left`);
  left = () =>
    this.on('single-deck') && this.players.length * this.cards < 108
      ? 107 - this.hands.flat().length
      : Infinity;

  whoPlays() {
    if (this.winner === undefined)
      this.say(this.swapper ?? this.turn, this.swapper === undefined ? 'to play' : 'to swap');
  }

  give(seat, owed) {
    const cards = Math.min(owed, this.left());
    this.hands[seat].push(...Array(cards).fill(null));
    this.pile -= cards;
    if (cards > 0) this.called.delete(seat);
    this.count(seat);
    return cards;
  }

  /** The top card acts on whoever is to play. Gives the cards dealt. */
  act(effect) {
    this.laid.push(held(this.face, this.colour));
    if (effect[0] === '+') this.waiting += Number(effect);
    if (!this.waiting || (this.on('stacking') && this.winner === undefined)) {
      if (effect === 'skip') this.turn = this.after(this.turn);
      return 0;
    }
    const dealt = this.give(this.turn, this.waiting);
    [this.turn, this.waiting] = [this.after(this.turn), 0];
    return dealt;
  }

  open(first, face, colour) {
    const hands = this.players.map(() => Array(this.cards).fill(null));
    Object.assign(this, { hands, face, colour, turn: first, way: 1, waiting: 0, laid: [] });
    this.pile = 107 - hands.flat().length;
    this.called = new Set();
    this.winner = this.swapper = undefined;
    this.isScored = false;
    this.round++;
    this.goOn({ isCard: true });
    const effect = this.effectOf({ kind: 'round', face, colour });
    if (effect === 'reverse') [this.way, this.turn] = [-1, (first || hands.length) - 1];
    this.act(effect);
    this.whoPlays();
  }

  goOn(just) {
    Object.assign(this, { just, exposed: new Set(), four: undefined });
  }

  isSpent(card, shown) {
    const seen = [...(this.pile > 0 ? this.laid : []), ...this.hands.flat()];
    return this.on('single-deck') && count(seen, card) + shown > copies(card);
  }

  holdsColour(seat, colour) {
    if (this.hands[seat].some((card) => card?.endsWith(colour))) return true;
    return this.hands[seat].includes(null) ? undefined : false;
  }

  moveHands(seats, givers) {
    const hands = givers.map((seat) => this.hands[seat]);
    seats.forEach((seat, i) => {
      this.hands[seat] = hands[i];
      this.called.delete(seat);
      this.count(seat);
    });
    this.exposed = new Set(seats.filter((seat) => this.size(seat) === 1));
  }

  score() {
    const { winner, hands } = this;
    if (winner === undefined || this.isScored || hands.flat().includes(null)) return;
    this.isScored = true;
    const points = hands.flat().reduce((sum, card) => sum + worth(card), 0);
    this.say(winner, `scores ${points} and has ${(this.scores[winner] += points)}`);
    this.isOver = this.scores[winner] >= this.points;
    if (this.isOver) this.say(winner, 'wins the match');
  }

  effectOf = (move) =>
    Object.entries(EFFECTS)
      .map(([rule, effect]) => this.on(rule) && effect(move))
      .find(Boolean) ?? move.face;

  excused = (check, move) => this.rules.some((rule) => EXCUSES[check][rule]?.(this, move));

  forbidden = (move) =>
    this.rules.some((rule) => {
      if (!FORBIDS[rule] || this.asking.has(rule)) return false;
      this.asking.add(rule);
      const isForbidden = FORBIDS[rule](this, move);
      this.asking.delete(rule);
      return isForbidden;
    });

  hasDrawn = (seat) => this.just.drew === seat || this.just.took === seat;
  isTwin = (face, colour) => face === this.face && colour === this.colour && !isWild(face);
  canPlay = (seat) => this.hands[seat].some((card) => card && this.fits(seat, card));
  fits = (seat, card) =>
    isWild(card)
      ? COLOURS.some((colour) => !this.wrongPlay(seat, card, colour))
      : !this.wrongPlay(seat, ...card.split(' '));

  wrongPlay(seat, face, colour) {
    const [hand, card, { just }] = [this.hands[seat], held(face, colour), this];
    const move = { kind: 'play', seat, face, colour };
    const isTwin = this.isTwin(face, colour);
    const isFree =
      seat === this.turn ||
      (isTwin && this.on('jump-in')) ||
      (isTwin && just.laid === seat && /^\d$/.test(face) && this.on('doubles'));
    const isByDraw = !isFree && just.drew === seat && this.on('play-drawn');
    const isFourOnTwo = face === '+4' && this.face === '+2' && this.on('four-on-two');
    const isAnswer = face === this.face || isFourOnTwo;
    const isMatch = face === this.face || colour === this.colour || isWild(face);
    if (this.swapper !== undefined) return 'player';
    if (!isFree && !isByDraw && !this.excused('turn', move)) return 'player';
    if (this.waiting && !isAnswer && !this.excused('penalty', move)) return 'card';
    if (!isMatch && !this.excused('match', move)) return 'card';
    if (!hand.includes(card) && (!hand.includes(null) || this.isSpent(card, 1))) return 'card';
    if (isByDraw && just.card && just.card !== card) return 'card';
    return this.forbidden(move) && 'card';
  }

  wrongDraw(seat) {
    const move = { kind: 'draw', seat };
    const again = this.just.drew === seat && this.on('draw-again');
    if (this.swapper !== undefined) return 'player';
    if (seat !== this.turn && !again && !this.excused('turn', move)) return 'player';
    return !this.waiting && (this.left() === 0 || this.forbidden(move)) && 'card';
  }

  wrongPass(seat) {
    if (this.swapper !== undefined) return 'player';
    const isStuck = () =>
      this.left() === 0 || (this.forbidden({ kind: 'draw', seat }) && !this.canPlay(seat));
    const mayPass = this.hasDrawn(seat) || (seat === this.turn && !this.waiting && isStuck());
    return (!mayPass || this.forbidden({ kind: 'pass', seat })) && 'call';
  }

  // Each kind of line gives its verdict, or else does what it says.

  play(seat, face, colour) {
    const verdict = this.wrongPlay(seat, face, colour);
    if (verdict) return verdict;
    const [hand, card] = [this.hands[seat], held(face, colour)];
    const isDouble = this.isTwin(face, colour) && this.just.laid === seat;
    const effect = this.effectOf({ kind: 'play', face, colour });
    const under = this.colour;
    hand.splice(hand.indexOf(hand.includes(card) ? card : null), 1);
    this.goOn({ isCard: true, laid: isDouble ? undefined : seat });
    Object.assign(this, { face, colour });
    if (hand.length === 1) this.exposed.add(seat);
    if (hand.length === 0) this.winner = seat;
    if (effect === 'reverse') this.way = -this.way;
    const movesHands = this.on('seven-zero') && hand.length > 0;
    if (movesHands && face === '7') this.swapper = seat;
    if (movesHands && face === '0') {
      const seats = [...this.players.keys()];
      this.moveHands(
        seats,
        seats.map((to) => seats.find((from) => this.after(from) === to)),
      );
    } else this.count(seat);

    const skips = effect === 'reverse' && this.players.length === 2 && this.on('two-player-skip');
    const victim = (this.turn = skips ? seat : this.after(seat));
    const dealt = this.act(effect);
    if (effect === '+4')
      this.four = { by: seat, victim, dealt, under, isBluff: this.holdsColour(seat, under) };
    if (hand.length === 0) this.say(seat, 'wins');
    this.score();
    this.whoPlays();
  }

  draw(seat) {
    const verdict = this.wrongDraw(seat);
    if (verdict) return verdict;
    this.goOn(this.waiting ? { took: seat } : { drew: seat });
    this.give(seat, this.waiting || 1);
    [this.turn, this.waiting] = [this.after(seat), 0];
    this.whoPlays();
  }

  hand(seat, ...words) {
    const cards = words.length > 0 ? words.join(' ').split(', ') : [];
    const [old, { four }] = [this.hands[seat], this];
    const more = (card) => count(cards, card) - count(old, card);
    if (cards.length !== old.length || old.some((card) => card && more(card) < 0)) return 'hand';
    if (cards.some((card) => more(card) > 0 && this.isSpent(card, more(card)))) return 'card';
    if (this.just.drew === seat && count(old, null) === 1)
      this.just.card = cards.find((card) => more(card) > 0);
    this.hands[seat] = cards;
    if (four?.victim === seat && four.dealt > 0) this.four = undefined;
    if (four?.by === seat && !four.wasCaught) four.isBluff = this.holdsColour(seat, four.under);
    this.score();
  }

  uno(seat) {
    if (this.size(seat) > 2) return 'call';
    this.called.add(seat);
  }

  caught(seat) {
    if (!this.exposed.has(seat) || this.size(seat) !== 1 || this.called.has(seat)) return 'call';
    this.exposed.delete(seat);
    if (this.four?.by === seat) this.four.wasCaught = true;
    this.give(seat, 2);
    this.whoPlays();
  }

  challenge(seat, outcome) {
    const { four } = this;
    if (four?.victim !== seat || four.isBluff === (outcome !== 'won')) return 'call';
    if (outcome === 'won') {
      this.hands[seat].length -= four.dealt;
      this.pile += four.dealt;
      this.give(four.by, four.dealt + this.waiting);
      this.count(seat);
    } else this.give(seat, this.waiting + 2);
    const turn = outcome === 'won' ? seat : this.after(seat);
    Object.assign(this, { turn, waiting: 0, four: undefined, just: {} });
    this.whoPlays();
  }

  pass(seat) {
    const verdict = this.wrongPass(seat);
    if (verdict) return verdict;
    this.goOn({});
    this.turn = this.after(seat);
    this.whoPlays();
  }

  swap(seat, name) {
    const other = this.players.indexOf(name);
    if (other < 0) return 'player';
    if (this.swapper !== seat || other === seat) return 'call';
    this.moveHands([seat, other], [other, seat]);
    [this.swapper, this.just] = [undefined, {}];
    this.whoPlays();
  }

  /** Judges a line in plain form, and says whether it was legal. */
  read(line) {
    this.out.push(line);
    const words = line.split(' ');
    const isCard = /^(\d|\+|skip|reverse|joker)/.test(line);
    const [kind, name, ...rest] = isCard ? ['play', words[2], words[0], words[1]] : words;
    const seat = this.players.indexOf(name);
    const isWon = this.winner !== undefined;
    const isLate = isWon && kind !== 'hand' && (kind !== 'round' || this.isOver);
    if (kind === 'round' && seat >= 0 && !isLate) {
      if (!isWon) this.out.push('# wrong call');
      this.open(seat, ...rest);
      return isWon;
    }
    const verdict = isLate || seat < 0 ? 'player' : this[kind](seat, ...rest);
    if (!verdict) return true;
    this.out.push(`# wrong ${verdict}`);
    this.whoPlays();
    return false;
  }
}

export const preambleOf = ({ players, cards, points, opening }) => [
  `${players.length} players`,
  ...players,
  ...(cards ? [`${cards} cards`] : []),
  ...(points ? [`${points} points`] : []),
  opening,
];

export function modelTranscript(game, rules) {
  const model = new Model(game, rules);
  for (const move of game.moves) model.read(move);
  return `${[...preambleOf(game), ...model.out].join('\n')}\n`;
}
