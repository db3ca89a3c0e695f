// The expert tries each way to play its turn, and takes the one that its advice rates best.
import { formatChoice, type Choice } from '../../dealer/choice.js';
import { pointsOf } from '../../game/card.js';
import { bestSwap, listed, type Sight, type Strategy } from '../sight.js';
import { ADVICE, phasesOf, type Weights } from './advice.js';
import { CROWD } from './crowd.js';
import { DUEL } from './duel.js';
import { Prospects, type Prospect } from './prospects.js';

/** With more cards than this it lays one if it can, so that a round between experts ends. */
const MOST_TO_HOLD_BACK = 12;

const NAMES = Object.keys(ADVICE) as (keyof Weights)[];

function rating(weights: Weights): (prospect: Prospect) => number {
  const advice = NAMES.map((name) => ({ consider: ADVICE[name], weight: weights[name] }));
  return (prospect) => {
    if (prospect.hand.size === 0) return Infinity;
    const [, rivalIsNear, youAreNear] = phasesOf(prospect);
    let worth = 0;
    for (const { consider, weight } of advice)
      worth += consider(prospect) * (weight[0] + weight[1] * rivalIsNear + weight[2] * youAreNear);
    return worth;
  };
}

const [rateDuel, rateCrowd] = [rating(DUEL), rating(CROWD)];

const pointsShed = (choice: Choice): number =>
  choice.kind === 'play' ? pointsOf(choice.card) : -1;

/** Of equal choices the dearest card goes first. The order of the list does not count. */
const isPreferred = (choice: Choice, other: Choice): boolean =>
  (pointsShed(choice) - pointsShed(other) ||
    (formatChoice(choice) < formatChoice(other) ? 1 : -1)) > 0;

/** Picks one of two or more moves. */
export type Chooser = <Listed extends Choice>(sight: Sight, moves: readonly Listed[]) => Listed;

const bestRated: Chooser = (sight, moves) => {
  const rate = sight.players.length === 2 ? rateDuel : rateCrowd;
  const prospects = new Prospects(sight);
  let best = moves[0] as (typeof moves)[number];
  let most = -Infinity;
  for (const move of moves)
    prospects.from(move, (prospect) => {
      const worth = rate(prospect);
      if (worth > most || (worth === most && isPreferred(move, best))) [best, most] = [move, worth];
    });
  return best;
};

function movesWorthTrying<Listed extends Choice>(sight: Sight<Listed>): Listed[] {
  const moves = sight.choices.filter(({ kind }) => kind !== 'uno' && kind !== 'caught');
  const cards = moves.filter(({ kind }) => kind === 'play');
  if (!sight.isAwaited) return cards;
  const mayPass = listed(sight, 'pass') !== undefined;
  // A pass with no draw before it is for when the pile is spent, and gains nothing.
  const mustLay = sight.hand.length > MOST_TO_HOLD_BACK || (mayPass && !sight.drawn);
  if (cards.length > 0 && mustLay) return cards;
  return mayPass ? moves.filter(({ kind }) => kind !== 'draw') : moves;
}

/** It always catches, calls and jumps in. The rest is the chooser's. */
export const expertWith =
  (choose: Chooser): Strategy =>
  (sight) => {
    const call = listed(sight, 'uno');
    const atOnce = (sight.hand.length === 1 && call) || listed(sight, 'caught') || bestSwap(sight);
    if (atOnce) return atOnce;
    const moves = movesWorthTrying(sight);
    const move = moves.length > 1 ? choose(sight, moves) : moves[0];
    return (move?.kind === 'play' && call) || move;
  };

export const expert = expertWith(bestRated);
