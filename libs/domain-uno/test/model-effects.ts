import { countIn, heldAs, pointsOf } from './model-cards.js';

/**
 * Carries out actions for the model in model.ts, and adds the referee's remarks to its transcript.
 * There is one method for each kind of action, with the name of that kind. Their helpers follow.
 */
export class ModelEffects {
  constructor(table, transcript) {
    this.table = table;
    this.transcript = transcript;
  }

  round({ seat, face, colour }) {
    const { table } = this;
    table.deal(seat, { face, colour });
    const effect = table.effectOf({ kind: 'round', face, colour });
    if (effect === 'reverse') {
      table.direction = -1;
      table.turn = table.seatAfter(seat);
    }
    this.applyTopCard(effect);
    this.sayWhoIsNext();
  }

  play(move) {
    const { table } = this;
    const { seat, face, colour } = move;
    const effect = table.effectOf(move);
    const previousColour = table.top.colour;
    // A double cannot be followed by a third card, so its player is not remembered.
    const isDouble = table.isTwinOfTop(move) && table.latest.playedBy === seat;
    table.setLatest({ isCard: true, playedBy: isDouble ? undefined : seat });
    table.top = { face, colour };

    const hand = table.hands[seat];
    const knownOrUnknownCard = hand.includes(heldAs(move)) ? heldAs(move) : null;
    hand.splice(hand.indexOf(knownOrUnknownCard), 1);
    if (hand.length === 1) table.catchable.add(seat);
    if (hand.length === 0) table.winner = seat;
    if (effect === 'reverse') table.direction = -table.direction;

    const movesHands = table.isOn('seven-zero') && !table.isWon();
    if (movesHands && face === '7') table.swapper = seat;
    if (movesHands && face === '0') this.rotateHands();
    else this.sayHandSize(seat);

    const playsAgain =
      effect === 'reverse' &&
      table.penalty === 0 &&
      table.players.length === 2 &&
      table.isOn('two-player-skip');
    const nextSeat = playsAgain ? seat : table.seatAfter(seat);
    table.turn = nextSeat;
    const dealt = this.applyTopCard(effect);
    if (effect === '+4') {
      const isBluff = table.holdsColour(seat, previousColour);
      table.plusFour = {
        accused: seat,
        challenger: nextSeat,
        dealt,
        colour: previousColour,
        isBluff,
      };
    }
    if (table.isWon()) this.say(seat, 'wins');
    this.scoreIfPossible();
    this.sayWhoIsNext();
  }

  draw({ seat }) {
    const { table } = this;
    const takesPenalty = table.penalty > 0;
    table.setLatest(takesPenalty ? { penaltyTakenBy: seat } : { drawnBy: seat });
    this.giveCards(seat, takesPenalty ? table.penalty : 1);
    table.penalty = 0;
    table.turn = table.seatAfter(seat);
    this.sayWhoIsNext();
  }

  pass({ seat }) {
    this.table.setLatest({});
    this.table.turn = this.table.seatAfter(seat);
    this.sayWhoIsNext();
  }

  hand({ seat, cards }) {
    const { table } = this;
    const { latest, plusFour } = table;
    const known = table.hands[seat];
    const showsDrawnCard = latest.drawnBy === seat && countIn(known, null) === 1;
    if (showsDrawnCard)
      latest.drawnCard = cards.find((card) => countIn(cards, card) > countIn(known, card));
    table.hands[seat] = cards;

    // A challenger who shows the cards that the +4 gave them has accepted it.
    if (plusFour?.challenger === seat && plusFour.dealt > 0) table.plusFour = undefined;
    // A player who was caught has drawn since the +4, so their hand proves nothing about it.
    if (plusFour?.accused === seat && !plusFour.wasCaught)
      plusFour.isBluff = table.holdsColour(seat, plusFour.colour);
    this.scoreIfPossible();
  }

  uno({ seat }) {
    this.table.calledUno.add(seat);
  }

  caught({ seat }) {
    const { catchable, plusFour } = this.table;
    catchable.delete(seat);
    if (plusFour?.accused === seat) plusFour.wasCaught = true;
    this.giveCards(seat, 2);
    this.sayWhoIsNext();
  }

  challenge({ seat, outcome }) {
    const { table } = this;
    const { accused, dealt } = table.plusFour;
    if (outcome === 'won') {
      // The challenger gives back the cards of the +4, and the accused draws them instead.
      table.hands[seat].length -= dealt;
      table.drawPile += dealt;
      this.giveCards(accused, dealt + table.penalty);
      this.sayHandSize(seat);
      table.turn = seat;
    } else {
      this.giveCards(seat, table.penalty + 2);
      table.turn = table.seatAfter(seat);
    }
    table.penalty = 0;
    table.plusFour = undefined;
    table.latest = {};
    this.sayWhoIsNext();
  }

  swap({ seat, otherSeat }) {
    this.moveHands([seat, otherSeat], [otherSeat, seat]);
    this.table.swapper = undefined;
    this.table.latest = {};
    this.sayWhoIsNext();
  }

  join({ name }) {
    const { players, hands, scores } = this.table;
    players.push(name);
    hands.push([]);
    scores.push(0);
  }

  /** Lets the top card act on the seat whose turn it is. Returns how many cards that seat drew. */
  applyTopCard(effect) {
    const { table } = this;
    table.discards.push(heldAs(table.top));
    if (effect === '+2' || effect === '+4') {
      table.penalty += Number(effect);
      table.penaltyFace = table.top.face;
    }
    const mayPenaltyWait = table.isOn('stacking') && !table.isWon();
    if (table.penalty === 0 || mayPenaltyWait) {
      if (effect === 'skip') table.turn = table.seatAfter(table.turn);
      return 0;
    }
    const dealt = this.giveCards(table.turn, table.penalty);
    table.penalty = 0;
    table.turn = table.seatAfter(table.turn);
    return dealt;
  }

  /** Returns how many cards were given, which is fewer than asked for if the deck runs out. */
  giveCards(seat, wanted) {
    const { table } = this;
    const count = Math.min(wanted, table.cardsLeftToDraw());
    table.hands[seat].push(...Array(count).fill(null));
    table.drawPile -= count;
    if (count > 0) table.calledUno.delete(seat);
    this.sayHandSize(seat);
    return count;
  }

  rotateHands() {
    const seats = [...this.table.players.keys()];
    const seatBefore = (seat) => seats.find((other) => this.table.seatAfter(other) === seat);
    this.moveHands(seats, seats.map(seatBefore));
  }

  /** Each of the receivers gets the hand of the giver at the same index. */
  moveHands(receivers, givers) {
    const { table } = this;
    const hands = givers.map((seat) => table.hands[seat]);
    receivers.forEach((seat, i) => {
      table.hands[seat] = hands[i];
      table.calledUno.delete(seat);
      this.sayHandSize(seat);
    });
    table.catchable = new Set(receivers.filter((seat) => table.handSize(seat) === 1));
  }

  /** A round is scored once, when it has a winner and every hand has been shown. */
  scoreIfPossible() {
    const { table } = this;
    const { winner, scores } = table;
    const cards = table.hands.flat();
    if (!table.isWon() || table.isScored || cards.includes(null)) return;
    table.isScored = true;
    const points = cards.reduce((sum, card) => sum + pointsOf(card), 0);
    scores[winner] += points;
    this.say(winner, `scores ${points} and has ${scores[winner]}`);
    table.isMatchOver = scores[winner] >= table.targetScore;
    if (table.isMatchOver) this.say(winner, 'wins the match');
  }

  sayWhoIsNext() {
    const { table } = this;
    if (table.isWon()) return;
    if (table.isSwapOwed()) this.say(table.swapper, 'to swap');
    else this.say(table.turn, 'to play');
  }

  sayHandSize(seat) {
    const size = this.table.handSize(seat);
    this.say(seat, `${size} ${size > 1 ? 'cards' : 'card'} left`);
  }

  say(seat, words) {
    this.transcript.push(`# ${this.table.players[seat]} ${words}`);
  }
}
