// The sentences that explain the core's faults to players. Each function is named after its code.
import { isTypoOf, nearest } from '../../typos.js';
import type { ActionOf } from '../action.js';
import {
  colourOfHeld,
  formatCard,
  formatCardCount,
  heldAs,
  isWild,
  type Card,
  type HeldCard,
} from '../card.js';
import { cardsNotIn, knownCardsAt } from '../known-cards.js';
import { MAX_PLAYERS } from '../match-settings.js';
import {
  handSizeAt,
  mayPassAfterDraw,
  nameAt,
  opposite,
  penaltyFaceOf,
  seatAfter,
  wasJustPlayed,
} from '../position-queries.js';
import type { IllegalAction } from './fault-kind.js';

const nameOf = ({ table, seat }: IllegalAction): string => nameAt(table, seat);

const playedCard = ({ action }: IllegalAction): Card => (action as ActionOf<'play'>).card;

const shownCards = ({ action }: IllegalAction): readonly HeldCard[] =>
  (action as ActionOf<'hand'>).cards;

const holdsCards = ({ table, seat }: IllegalAction): string =>
  `${nameAt(table, seat)} holds ${formatCardCount(handSizeAt(table, seat))}`;

export function gameOver({ table }: IllegalAction): string {
  const { match } = table;
  const winner = nameAt(table, table.winner!);
  if (match.winner !== null) return `the match is over: ${winner} has won it`;
  return `the ${match.round > 1 ? 'round' : 'game'} is over: ${winner} has won`;
}

export function unknownPlayer({ table, seat, action }: IllegalAction): string {
  const name = seat >= 0 && action.kind === 'swap' ? action.other : action.player;
  const near = nearest(name, table.players);
  const suggestion = isTypoOf(name, near) ? `did you mean ${near}?` : `the nearest name is ${near}`;
  return `${name} is not at this table; ${suggestion}`;
}

export const swapPending = ({ table }: IllegalAction): string =>
  `${nameAt(table, table.swapper!)} must first swap hands with someone`;

export function notYourTurn(illegal: IllegalAction): string {
  const whoseTurn = `it is ${nameAt(illegal.table, illegal.table.turn)}'s turn`;
  const reason = whyTurnHasPassed(illegal);
  return reason ? `${whoseTurn}: ${reason}` : `${whoseTurn}, not ${nameOf(illegal)}'s`;
}

/** What has just happened that may have made this player expect to have the turn. */
function whyTurnHasPassed({ table, seat, canEffectsChange }: IllegalAction): string | undefined {
  const { last, top, after } = table;
  const name = nameAt(table, seat);
  if (after.kind === 'pass' && after.seat === seat) return `${name} has passed`;
  if (after.kind === 'challenge' && after.seat === seat) return `${name} lost the challenge`;
  if (mayPassAfterDraw(table, seat)) return `${name}'s draw ended the turn`;
  if (!wasJustPlayed(table)) return undefined;

  const whose = last.seat === null ? 'the opening' : `${nameAt(table, last.seat)}'s`;
  if (last.passedOver === seat) {
    const effect = last.drawn > 0 ? `made ${name} draw and lose the turn` : `passed over ${name}`;
    return `${whose} ${top.face} ${effect}`;
  }
  if (last.seat === seat) return `${name} has just played`;
  const wouldHaveBeenNext = seatAfter(table, last.seat ?? table.turn, opposite(table.direction));
  if (top.face === 'reverse' && seat === wouldHaveBeenNext && !canEffectsChange)
    return `${whose} reverse turned the order round`;
  return undefined;
}

export const handSize = (illegal: IllegalAction): string =>
  `${holdsCards(illegal)}, and this hand shows ${shownCards(illegal).length}`;

export function handDiffers(illegal: IllegalAction): string {
  const [missing] = cardsNotIn(knownCardsAt(illegal.table, illegal.seat), shownCards(illegal));
  return `${nameOf(illegal)} is known to hold ${missing}, which this hand lacks`;
}

export const nothingToDraw = (illegal: IllegalAction): string =>
  `no card is left to draw: ${nameOf(illegal)} must play or pass`;

export function penaltyPending(illegal: IllegalAction): string {
  const { penalty, top } = illegal.table;
  const face = penaltyFaceOf(illegal.table);
  const answers =
    face === top.face ? `another ${face}` : `another ${face}, play another ${top.face}`;
  return `${penalty} cards are waiting: ${nameOf(illegal)} must play ${answers} or draw them`;
}

export function noMatch(illegal: IllegalAction): string {
  const { top } = illegal.table;
  const card = formatCard(playedCard(illegal));
  const called = isWild(top) ? `, on which ${top.colour} was called` : '';
  return `${card} matches neither the colour nor the face of ${formatCard(top)}${called}`;
}

export const notHeld = (illegal: IllegalAction): string =>
  `${nameOf(illegal)} does not hold ${heldAs(playedCard(illegal))}`;

export const notTheDrawnCard = (illegal: IllegalAction): string =>
  `${nameOf(illegal)} drew ${illegal.table.after.card}, and may now play no other card`;

export const cannotCall = (illegal: IllegalAction): string =>
  `${holdsCards(illegal)}: UNO is called with one or two`;

export function cannotCatch(illegal: IllegalAction): string {
  const { table, seat } = illegal;
  if (handSizeAt(table, seat) !== 1) return `${holdsCards(illegal)}, so had nothing to call`;
  if (table.called.includes(seat)) return `${nameOf(illegal)} has called UNO`;
  return `it is too late to catch ${nameOf(illegal)}: play has gone on`;
}

export function cannotChallenge(illegal: IllegalAction): string {
  const { table, seat, canEffectsChange } = illegal;
  const { challenge, top, last } = table;
  if (challenge)
    return `the +4 is aimed at ${nameAt(table, challenge.challenger)}, who alone may challenge it`;
  if (top.face !== '+4')
    return `only a +4 can be challenged, and the top card is ${formatCard(top)}`;
  if (!wasJustPlayed(table)) return 'it is too late to challenge the +4: play has gone on';
  if (last.seat === null) return "an opening +4 is nobody's, so it cannot be challenged";
  if (canEffectsChange && last.drawn < 4)
    return 'a +4 that has not had its effect cannot be challenged';
  const victim = last.passedOver === seat ? nameOf(illegal) : 'its victim';
  return `it is too late to challenge the +4: ${victim} has taken the cards and shown the hand`;
}

export function wrongOutcome({ table }: IllegalAction): string {
  const { accused, colour, isBluff } = table.challenge!;
  const proof = knownCardsAt(table, accused).find((card) => colourOfHeld(card) === colour);
  const held = isBluff ? proof : `no ${colour} card`;
  const outcome = isBluff ? 'won' : 'lost';
  return `${nameAt(table, accused)} held ${held} when playing the +4, so the challenge is ${outcome}`;
}

export function cannotPass(illegal: IllegalAction): string {
  const { table, seat } = illegal;
  const name = nameOf(illegal);
  if (seat !== table.turn)
    return `${name} has not just drawn, and it is ${nameAt(table, table.turn)}'s turn`;
  if (table.penalty > 0) return `${name} cannot pass while ${table.penalty} cards are waiting`;
  return `${name} must play or draw: a pass comes only after a draw`;
}

export function cannotSwap(illegal: IllegalAction): string {
  const { table, seat } = illegal;
  if (table.swapper === null) return `${nameOf(illegal)} owes no swap`;
  if (table.swapper === seat) return `${nameOf(illegal)} must swap with another player`;
  return `it is ${nameAt(table, table.swapper)} who owes a swap`;
}

export function cannotJoin({ table, seat, action }: IllegalAction): string {
  if (seat >= 0) return `${nameAt(table, seat)} is at this table already`;
  if (table.winner === null)
    return `${action.player} can join only between two rounds, and nobody has won this one`;
  return `${action.player} cannot join, because a match has at most ${MAX_PLAYERS} players`;
}

export const roundNotOver = ({ table }: IllegalAction): string =>
  `nobody has won round ${table.match.round}, which is left unscored`;
