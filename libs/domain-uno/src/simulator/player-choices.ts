// How simulated players choose. They ask the referee what is legal, and know no rule themselves.
import { pickRandom, type Random } from '../dealer/random.js';
import type { Action, Move } from '../game/action.js';
import { COLOURS, isWild, type Card } from '../game/card.js';
import type { Core } from '../game/core.js';
import { faultOf } from '../game/legality/legality.js';
import { handSizeAt, nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';

export type Hands = readonly (readonly Card[])[];

export interface Option {
  readonly seat: number;
  readonly move: Move;
  /** The card that leaves the hand, before any colour is called on it. */
  readonly held?: Card;
}

/** How often a player notices a chance to play out of turn. */
const ALERTNESS = 0.8;

const isLegal = (core: Core, { seat, move }: Option): boolean => !core.faultOf(seat, move);

const draw = (table: Position, seat: number): Option => ({
  seat,
  move: { kind: 'draw', player: nameAt(table, seat) },
});

function play(table: Position, seat: number, held: Card, hand: readonly Card[]): Option {
  const count = (colour: string): number =>
    hand.filter((card) => card.colour === colour && !isWild(card)).length;
  const colour = isWild(held) ? COLOURS.toSorted((a, b) => count(b) - count(a))[0]! : held.colour;
  const card = { face: held.face, colour };
  return { seat, held, move: { kind: 'play', player: nameAt(table, seat), card } };
}

const plays = (table: Position, hands: Hands, seat: number): Option[] =>
  hands[seat]!.map((card) => play(table, seat, card, hands[seat]!));

/** Someone who has just drawn plays that card if it fits, or draws again if it does not. */
function afterDrawing(
  core: Core,
  hands: Hands,
  seat: number,
  canDraw: boolean,
): Option | undefined {
  const { table, rules } = core;
  const drawn = plays(table, hands, seat).at(-1)!;
  const fits = !faultOf({ ...table, turn: seat }, seat, drawn.move, rules);
  const option = fits ? drawn : draw(table, seat);
  return (fits || canDraw) && isLegal(core, option) ? option : undefined;
}

function outOfTurn(core: Core, hands: Hands, drawer: number | null): Option[] {
  const { table } = core;
  return hands.flatMap((hand, seat) =>
    seat === table.turn || seat === drawer
      ? []
      : hand
          .filter((card) => card.face === table.top.face)
          .map((card) => play(table, seat, card, hand))
          .filter((option) => isLegal(core, option)),
  );
}

function inTurn(core: Core, hands: Hands, random: Random): Option | undefined {
  const { table } = core;
  const legal = plays(table, hands, table.turn).filter((option) => isLegal(core, option));
  const coloured = legal.filter(({ held }) => !isWild(held!));
  const option =
    pickRandom(coloured.length > 0 ? coloured : legal, random) ?? draw(table, table.turn);
  return isLegal(core, option) ? option : undefined;
}

/** Undefined where a house rule forbids the draw of a player who has no card to lay. */
export function chooseMove(
  core: Core,
  hands: Hands,
  canDraw: boolean,
  random: Random,
): Option | undefined {
  const { after } = core.table;
  const drawer = after.kind === 'draw' ? after.seat : null;
  return (
    (drawer === null ? undefined : afterDrawing(core, hands, drawer, canDraw)) ??
    (random() < ALERTNESS ? pickRandom(outOfTurn(core, hands, drawer), random) : undefined) ??
    inTurn(core, hands, random)
  );
}

/** A swap for the smallest of the other hands. */
export function chooseSwap(table: Position, seat: number): Action {
  const other = [...table.players.keys()]
    .filter((each) => each !== seat)
    .reduce((best, each) => (handSizeAt(table, each) < handSizeAt(table, best) ? each : best));
  return { kind: 'swap', player: nameAt(table, seat), other: nameAt(table, other) };
}

/** An illegal move with a card really held: a wrong card as often as a wrong player. */
export function chooseMistake(core: Core, hands: Hands, random: Random): Move | undefined {
  const { table } = core;
  const illegal = hands
    .flatMap((_, seat) => [draw(table, seat), ...plays(table, hands, seat)])
    .filter((option) => !isLegal(core, option));
  const wrongCards = illegal.filter(({ seat }) => seat === table.turn);
  return pickRandom(wrongCards.length > 0 && random() < 0.5 ? wrongCards : illegal, random)?.move;
}
