// How simulated players choose. They ask the referee what is legal, and know no rule themselves.
import type { Action } from '../game/action.js';
import { COLOURS, isWild, type Card } from '../game/card.js';
import { judge } from '../game/legality.js';
import type { Move } from '../game/move.js';
import { rulebookOf } from '../game/rulebook.js';
import { handAt, nameAt, type Position } from '../game/table.js';
import { pick, type Random } from '../dealer/random.js';

export type Hands = readonly (readonly Card[])[];

export interface Choice {
  readonly seat: number;
  readonly move: Move;
  /** The card that leaves the hand, before any colour is called on it. */
  readonly held?: Card;
}

/** How often a player notices a chance to play out of turn. */
const ALERTNESS = 0.8;

const isLegal = (table: Position, { seat, move }: Choice): boolean =>
  !judge(table, seat, move, rulebookOf(table.rules));

const draw = (table: Position, seat: number): Choice => ({
  seat,
  move: { kind: 'draw', player: nameAt(table, seat) },
});

function play(table: Position, seat: number, held: Card, hand: readonly Card[]): Choice {
  const count = (colour: string): number =>
    hand.filter((card) => card.colour === colour && !isWild(card)).length;
  const colour = isWild(held) ? COLOURS.toSorted((a, b) => count(b) - count(a))[0]! : held.colour;
  const card = { face: held.face, colour };
  return { seat, held, move: { kind: 'play', player: nameAt(table, seat), card } };
}

const plays = (table: Position, hands: Hands, seat: number): Choice[] =>
  hands[seat]!.map((card) => play(table, seat, card, hands[seat]!));

/** Someone who has just drawn plays that card if it fits, or draws again if it does not. */
function afterDrawing(
  table: Position,
  hands: Hands,
  seat: number,
  canDraw: boolean,
): Choice | undefined {
  const drawn = plays(table, hands, seat).at(-1)!;
  const fits = isLegal({ ...table, turn: seat }, drawn);
  const choice = fits ? drawn : draw(table, seat);
  return (fits || canDraw) && isLegal(table, choice) ? choice : undefined;
}

function outOfTurn(table: Position, hands: Hands, drawer: number | null): Choice[] {
  return hands.flatMap((hand, seat) =>
    seat === table.turn || seat === drawer
      ? []
      : hand
          .filter((card) => card.face === table.top.face)
          .map((card) => play(table, seat, card, hand))
          .filter((choice) => isLegal(table, choice)),
  );
}

function inTurn(table: Position, hands: Hands, random: Random): Choice {
  const legal = plays(table, hands, table.turn).filter((choice) => isLegal(table, choice));
  const coloured = legal.filter(({ held }) => !isWild(held!));
  return pick(coloured.length > 0 ? coloured : legal, random) ?? draw(table, table.turn);
}

export function chooseMove(
  table: Position,
  hands: Hands,
  canDraw: boolean,
  random: Random,
): Choice {
  const drawer = table.after.kind === 'draw' ? table.after.seat : null;
  return (
    (drawer === null ? undefined : afterDrawing(table, hands, drawer, canDraw)) ??
    (random() < ALERTNESS ? pick(outOfTurn(table, hands, drawer), random) : undefined) ??
    inTurn(table, hands, random)
  );
}

/** A swap for the smallest of the other hands. */
export function chooseSwap(table: Position, seat: number): Action {
  const other = [...table.players.keys()]
    .filter((each) => each !== seat)
    .reduce((best, each) => (handAt(table, each) < handAt(table, best) ? each : best));
  return { kind: 'swap', player: nameAt(table, seat), other: nameAt(table, other) };
}

/** An illegal move with a card really held: a wrong card as often as a wrong player. */
export function chooseMistake(table: Position, hands: Hands, random: Random): Move | undefined {
  const illegal = hands
    .flatMap((_, seat) => [draw(table, seat), ...plays(table, hands, seat)])
    .filter((choice) => !isLegal(table, choice));
  const wrongCards = illegal.filter(({ seat }) => seat === table.turn);
  return pick(wrongCards.length > 0 && random() < 0.5 ? wrongCards : illegal, random)?.move;
}
