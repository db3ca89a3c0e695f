// How the players of `simulateGame` choose. They know no rules: they ask the core what is legal.
import { pickRandom, type Random } from '../dealer/random.js';
import type { Action, Move } from '../game/action.js';
import { COLOURS, isWild, type Card, type Colour } from '../game/card.js';
import { faultOf } from '../game/legality/legality.js';
import { handSizeAt, nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { SimulatedGame } from './simulated-game.js';

/** How often the players notice that one of them could play out of turn. */
const CHANCE_TO_PLAY_OUT_OF_TURN = 0.8;

/** How often a mistake is made by the player whose turn it is, rather than by any player. */
const CHANCE_OF_MISTAKE_IN_TURN = 0.5;

/** An action that a player could take. It may be illegal. */
export interface Candidate<A extends Action = Action> {
  readonly action: A;
  /** The card that would leave the hand. For a wild, its colour is not the one that is called. */
  readonly handCard?: Card;
}

/** Chooses who acts next, and what they do. The result is a pass if no legal move was found. */
export function chooseAction(game: SimulatedGame, random: Random): Candidate {
  const { table } = game;
  if (table.swapper !== null) return { action: chooseSwap(table, table.swapper) };
  const move =
    chooseMoveAfterDraw(game) ??
    choosePlayOutOfTurn(game, random) ??
    chooseMoveInTurn(game, random);
  // There is no move if a house rule forbids drawing, and the player has no card that fits.
  return move ?? { action: { kind: 'pass', player: nameAt(table, table.turn) } };
}

/** Chooses an illegal move: a draw, or the play of a card that the player really holds. */
export function chooseMistake(game: SimulatedGame, random: Random): Move | undefined {
  const { table } = game;
  const mistakes = game.hands
    .flatMap((_, seat) => [createDraw(game, seat), ...listPlays(game, seat)])
    .map(({ action }) => action)
    .filter((move) => !game.isLegal(move));
  // Most illegal moves are out of turn, so a plain random pick would seldom give a wrong card.
  const mistakesInTurn = mistakes.filter(({ player }) => player === nameAt(table, table.turn));
  const isInTurn = mistakesInTurn.length > 0 && random() < CHANCE_OF_MISTAKE_IN_TURN;
  return pickRandom(isInTurn ? mistakesInTurn : mistakes, random);
}

/** The player swaps with the opponent who has the fewest cards. */
function chooseSwap(table: Position, seat: number): Action {
  const otherSeats = [...table.players.keys()].filter((other) => other !== seat);
  const target = otherSeats.reduce((best, other) =>
    handSizeAt(table, other) < handSizeAt(table, best) ? other : best,
  );
  return { kind: 'swap', player: nameAt(table, seat), other: nameAt(table, target) };
}

/**
 * A player who has just drawn plays that card if it fits, and draws again if it does not.
 * Returns undefined if nobody has just drawn, or if the rules do not allow that move.
 */
function chooseMoveAfterDraw(game: SimulatedGame): Candidate | undefined {
  const { table } = game;
  const seat = seatThatJustDrew(table);
  if (seat === null) return undefined;

  const playOfDrawnCard = createPlay(game, seat, game.hands[seat]!.at(-1)!);
  // The card fits if it would be legal in the player's own turn.
  const fits = !faultOf({ ...table, turn: seat }, seat, playOfDrawnCard.action, game.core.rules);
  if (!fits && game.deck.drawableCount === 0) return undefined;
  const move = fits ? playOfDrawnCard : createDraw(game, seat);
  return game.isLegal(move.action) ? move : undefined;
}

/** Out of turn, the players try only the cards that have the same face as the top card. */
function choosePlayOutOfTurn(game: SimulatedGame, random: Random): Candidate | undefined {
  const isNoticed = random() < CHANCE_TO_PLAY_OUT_OF_TURN;
  if (!isNoticed) return undefined;

  const { table } = game;
  const legalPlays = game.hands.flatMap((hand, seat) => {
    if (seat === table.turn || seat === seatThatJustDrew(table)) return [];
    return hand
      .filter((card) => card.face === table.top.face)
      .map((card) => createPlay(game, seat, card))
      .filter(({ action }) => game.isLegal(action));
  });
  return pickRandom(legalPlays, random);
}

/**
 * The player picks any legal card, but a wild only if nothing else fits. With no card, they draw.
 */
function chooseMoveInTurn(game: SimulatedGame, random: Random): Candidate | undefined {
  const seat = game.table.turn;
  const legalPlays = listPlays(game, seat).filter(({ action }) => game.isLegal(action));
  const colouredPlays = legalPlays.filter(({ handCard }) => !isWild(handCard!));
  const preferredPlays = colouredPlays.length > 0 ? colouredPlays : legalPlays;
  const move = pickRandom(preferredPlays, random) ?? createDraw(game, seat);
  return game.isLegal(move.action) ? move : undefined;
}

function seatThatJustDrew({ after }: Position): number | null {
  return after.kind === 'draw' ? after.seat : null;
}

function createDraw({ table }: SimulatedGame, seat: number): Candidate<Move> {
  return { action: { kind: 'draw', player: nameAt(table, seat) } };
}

function createPlay(game: SimulatedGame, seat: number, handCard: Card): Candidate<Move> {
  const colour = isWild(handCard) ? mostCommonColourIn(game.hands[seat]!) : handCard.colour;
  const card = { face: handCard.face, colour };
  return { action: { kind: 'play', player: nameAt(game.table, seat), card }, handCard };
}

/** One play for each card in a hand, whether it is legal or not. */
function listPlays(game: SimulatedGame, seat: number): Candidate<Move>[] {
  return game.hands[seat]!.map((card) => createPlay(game, seat, card));
}

function mostCommonColourIn(hand: readonly Card[]): Colour {
  const countOf = (colour: Colour): number =>
    hand.filter((card) => card.colour === colour && !isWild(card)).length;
  return COLOURS.toSorted((a, b) => countOf(b) - countOf(a))[0]!;
}
