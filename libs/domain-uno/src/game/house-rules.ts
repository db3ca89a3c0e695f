// What each rule does, one function a rule. Nothing else asks whether a rule is on to judge a move.
import { areTwins, copiesInDeck, isNumber, isWild, type Card } from './card.js';
import type { Move } from './move.js';
import type { RuleSet } from './rules.js';
import type { Table } from './table.js';

const hasJustDrawn = ({ last }: Table, seat: number): boolean =>
  last.kind === 'draw' && last.seat === seat;

export const followsOwnTwin = ({ last, top }: Table, seat: number, card: Card): boolean =>
  last.kind === 'play' && last.seat === seat && areTwins(card, top);

/** play-drawn */
export const mayPlayDrawn = (table: Table, seat: number, move: Move): boolean =>
  table.rules.includes('play-drawn') && move.kind === 'play' && hasJustDrawn(table, seat);

/** two-player-skip */
export const reverseSkips = (table: Table): boolean =>
  table.players.length === 2 && table.rules.includes('two-player-skip');

/** single-deck. It stops counting when the draw pile runs out: a reshuffle brings cards back. */
export const isBeyondTheDeck = (table: Table, card: Card): boolean =>
  table.drawPile > 0 &&
  table.rules.includes('single-deck') &&
  table.discards.filter((discard) => areTwins(discard, card)).length >= copiesInDeck(card);

/** fair-opening */
export const isUnfairOpening = (rules: RuleSet, card: Card): boolean =>
  rules.includes('fair-opening') && card.face === '+4';

/** draw-again */
export const mayDrawAgain = (table: Table, seat: number, move: Move): boolean =>
  table.rules.includes('draw-again') && move.kind === 'draw' && hasJustDrawn(table, seat);

/** doubles */
export const mayDouble = (table: Table, seat: number, move: Move): boolean =>
  table.rules.includes('doubles') &&
  move.kind === 'play' &&
  followsOwnTwin(table, seat, move.card) &&
  isNumber(move.card);

/** stacking. A winning card leaves nobody a turn in which to answer it. */
export const penaltyWaits = (table: Table, wins: boolean): boolean =>
  table.rules.includes('stacking') && !wins;

/** jump-in */
export const mayJumpIn = (table: Table, move: Move): boolean =>
  table.rules.includes('jump-in') &&
  move.kind === 'play' &&
  !isWild(move.card) &&
  areTwins(move.card, table.top);
