import { COLOURS, countIn, heldAs, isWild } from './model-cards.js';
import { EXCUSES, FORBIDS, WAITS_FOR_DRAWER } from './model-rules.js';

/**
 * Judges actions for the model in model.ts, and changes nothing on the table.
 * Each `judge` method returns a verdict such as 'wrong card', or undefined for a legal action.
 */
export class ModelLegality {
  /**
   * A rule may ask whether another move is legal. It is left out when its own question is judged.
   */
  rulesBeingAsked = new Set();

  /** The action that `judge` was last given, and the seat that a rule said must act before it. */
  action;
  waitsFor;

  constructor(table) {
    this.table = table;
  }

  judge(action) {
    const { table } = this;
    const { kind, seat } = action;
    this.action = action;
    this.waitsFor = undefined;
    if (kind === 'join') return this.judgeJoin(seat);
    const mayFollowWin = kind === 'hand' || (kind === 'round' && !table.isMatchOver);
    if (seat < 0 || (table.isWon() && !mayFollowWin)) return 'wrong player';
    switch (kind) {
      case 'play':
        return this.judgePlay(action);
      case 'draw':
        return this.judgeDraw(seat);
      case 'pass':
        return this.judgePass(seat);
      case 'hand':
        return this.judgeHand(action);
      case 'uno':
        return table.handSize(seat) > 2 ? 'wrong call' : undefined;
      case 'caught':
        return this.judgeCatch(seat);
      case 'challenge':
        return this.judgeChallenge(action);
      case 'swap':
        return this.judgeSwap(action);
      case 'round':
        return table.isWon() ? undefined : 'wrong call';
      default:
        throw new Error(`the model does not know the action ${kind}`);
    }
  }

  judgePlay(move) {
    const { table } = this;
    const { top, latest } = table;
    const { seat, face, colour } = move;
    if (table.isSwapOwed()) return 'wrong player';

    const isTwin = table.isTwinOfTop(move);
    const isJumpIn = isTwin && table.isOn('jump-in');
    const isDouble =
      isTwin && latest.playedBy === seat && /^\d$/.test(face) && table.isOn('doubles');
    const mayPlayAnyCard = seat === table.turn || isJumpIn || isDouble;
    const mayPlayDrawnCard = !mayPlayAnyCard && latest.drawnBy === seat && table.isOn('play-drawn');
    if (!mayPlayAnyCard && !mayPlayDrawnCard && !this.isExcused('turn', move))
      return 'wrong player';

    const isFourOnTwo = face === '+4' && table.penaltyFace === '+2' && table.isOn('four-on-two');
    const answersPenalty = face === top.face || face === table.penaltyFace || isFourOnTwo;
    if (table.penalty > 0 && !answersPenalty && !this.isExcused('penalty', move))
      return 'wrong card';

    const matchesTop = face === top.face || colour === top.colour || isWild(face);
    if (!matchesTop && !this.isExcused('match', move)) return 'wrong card';

    const card = heldAs(move);
    const hand = table.hands[seat];
    if (!hand.includes(card) && !hand.includes(null)) return 'wrong card';
    if (mayPlayDrawnCard && latest.drawnCard && latest.drawnCard !== card) return 'wrong card';
    const isImpossible = !hand.includes(card) && table.exceedsDeck(card, 1);
    return this.judgeByRules(move, 'wrong card') ?? (isImpossible ? 'wrong card' : undefined);
  }

  judgeDraw(seat) {
    const { table } = this;
    const move = { kind: 'draw', seat };
    if (table.isSwapOwed()) return 'wrong player';
    const mayDrawAgain = table.latest.drawnBy === seat && table.isOn('draw-again');
    if (seat !== table.turn && !mayDrawAgain && !this.isExcused('turn', move))
      return 'wrong player';
    // A waiting penalty may always be taken.
    if (table.penalty > 0) return undefined;
    return table.cardsLeftToDraw() === 0 ? 'wrong card' : this.judgeByRules(move, 'wrong card');
  }

  judgePass(seat) {
    const { table } = this;
    if (table.isSwapOwed()) return 'wrong player';
    const mayPass = table.hasJustDrawn(seat) || this.isStuck(seat);
    return mayPass ? this.judgeByRules({ kind: 'pass', seat }, 'wrong call') : 'wrong call';
  }

  judgeHand({ seat, cards }) {
    const { table } = this;
    const known = table.hands[seat];
    const newCopiesOf = (card) => countIn(cards, card) - countIn(known, card);
    const lacksKnownCard = known.some((card) => card && newCopiesOf(card) < 0);
    if (cards.length !== known.length || lacksKnownCard) return 'wrong hand';
    const isImpossible = (card) =>
      newCopiesOf(card) > 0 && table.exceedsDeck(card, newCopiesOf(card));
    return cards.some(isImpossible) ? 'wrong card' : undefined;
  }

  judgeCatch(seat) {
    const { table } = this;
    const hadToCall = table.catchable.has(seat) && table.handSize(seat) === 1;
    return hadToCall && !table.calledUno.has(seat) ? undefined : 'wrong call';
  }

  judgeChallenge({ seat, outcome }) {
    const { plusFour } = this.table;
    if (plusFour?.challenger !== seat) return 'wrong call';
    // If the known cards cannot tell whether the +4 was a bluff, either outcome is accepted.
    if (plusFour.isBluff === undefined) return undefined;
    return outcome === (plusFour.isBluff ? 'won' : 'lost') ? undefined : 'wrong call';
  }

  judgeJoin(seat) {
    if (this.table.isMatchOver) return 'wrong player';
    return this.table.isWon() && seat < 0 ? undefined : 'wrong call';
  }

  judgeSwap({ seat, otherSeat }) {
    if (otherSeat < 0) return 'wrong player';
    return this.table.swapper === seat && otherSeat !== seat ? undefined : 'wrong call';
  }

  /** Whether it is this seat's turn, and the seat may pass it without a draw. */
  isStuck(seat) {
    const { table } = this;
    if (seat !== table.turn || table.penalty > 0) return false;
    if (table.cardsLeftToDraw() === 0) return true;
    return this.isForbidden({ kind: 'draw', seat }) && !this.canPlayAnyCard(seat);
  }

  canDraw = (seat) => !this.judgeDraw(seat);

  canPlayAnyCard = (seat) =>
    this.table.hands[seat].some((card) => card && this.canPlay(seat, card));

  canPlay(seat, heldCard) {
    const [face, ownColour] = heldCard.split(' ');
    const colours = isWild(face) ? COLOURS : [ownColour];
    return colours.some((colour) => !this.judgePlay({ kind: 'play', seat, face, colour }));
  }

  isExcused(check, move) {
    return this.table.rules.some((rule) => EXCUSES[check][rule]?.(this.table, move));
  }

  judgeByRules(move, verdict) {
    if (!this.isForbidden(move, WAITS_FOR_DRAWER))
      return this.isForbidden(move) ? verdict : undefined;
    const { drawnBy } = this.table.latest;
    if (move.kind === this.action.kind && this.rulesBeingAsked.size === 0) this.waitsFor = drawnBy;
    return move.seat === drawnBy ? verdict : 'wrong player';
  }

  isForbidden(move, rulesToAsk = this.table.rules) {
    return this.table.rules.some((rule) => {
      if (!rulesToAsk.includes(rule)) return false;
      if (!FORBIDS[rule] || this.rulesBeingAsked.has(rule)) return false;
      this.rulesBeingAsked.add(rule);
      const isForbidden = FORBIDS[rule](this.table, move, this);
      this.rulesBeingAsked.delete(rule);
      return isForbidden;
    });
  }
}
