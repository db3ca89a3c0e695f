// The expert tries each way to play its turn, and takes the one that its advice rates best.
import { formatChoice, type Choice } from '../../dealer/choice.js';
import { pointsOf } from '../../game/card.js';
import { swapForSmallestHand, findChoice, type BotInput, type Strategy } from '../bot-input.js';
import { FEATURES, phasesOf, type Weights } from './features.js';
import { MULTIPLAYER_WEIGHTS } from './multiplayer-weights.js';
import { TWO_PLAYER_WEIGHTS } from './two-player-weights.js';
import { TurnSearch, type TurnOutcome } from './turn-search.js';

/** With more cards than this it lays one if it can, so that a round between experts ends. */
const MOST_TO_HOLD_BACK = 12;

const NAMES = Object.keys(FEATURES) as (keyof Weights)[];

function rating(weights: Weights): (prospect: TurnOutcome) => number {
  const advice = NAMES.map((name) => ({ consider: FEATURES[name], weight: weights[name] }));
  return (prospect) => {
    if (prospect.hand.size === 0) return Infinity;
    const [, rivalIsNear, youAreNear] = phasesOf(prospect);
    let worth = 0;
    for (const { consider, weight } of advice)
      worth += consider(prospect) * (weight[0] + weight[1] * rivalIsNear + weight[2] * youAreNear);
    return worth;
  };
}

const [rateDuel, rateCrowd] = [rating(TWO_PLAYER_WEIGHTS), rating(MULTIPLAYER_WEIGHTS)];

const pointsShed = (choice: Choice): number =>
  choice.kind === 'play' ? pointsOf(choice.card) : -1;

/** Of equal choices the dearest card goes first. The order of the list does not count. */
const isPreferred = (choice: Choice, other: Choice): boolean =>
  (pointsShed(choice) - pointsShed(other) ||
    (formatChoice(choice) < formatChoice(other) ? 1 : -1)) > 0;

/** Picks one of two or more moves. */
export type MoveSelector = <Listed extends Choice>(
  sight: BotInput,
  moves: readonly Listed[],
) => Listed;

const bestRated: MoveSelector = (sight, moves) => {
  const rate = sight.players.length === 2 ? rateDuel : rateCrowd;
  const prospects = new TurnSearch(sight);
  let best = moves[0] as (typeof moves)[number];
  let most = -Infinity;
  for (const move of moves)
    prospects.forEachOutcome(move, (prospect) => {
      const worth = rate(prospect);
      if (worth > most || (worth === most && isPreferred(move, best))) [best, most] = [move, worth];
    });
  return best;
};

function movesWorthTrying<Listed extends Choice>(sight: BotInput<Listed>): Listed[] {
  const moves = sight.choices.filter(({ kind }) => kind !== 'uno' && kind !== 'caught');
  const cards = moves.filter(({ kind }) => kind === 'play');
  if (!sight.isAwaited) return cards;
  const mayPass = findChoice(sight, 'pass') !== undefined;
  // A pass with no draw before it is for when the pile is spent, and gains nothing.
  const mustLay = sight.hand.length > MOST_TO_HOLD_BACK || (mayPass && !sight.drawn);
  if (cards.length > 0 && mustLay) return cards;
  return mayPass ? moves.filter(({ kind }) => kind !== 'draw') : moves;
}

/** It always catches, calls and jumps in. The rest is the chooser's. */
export const createExpertStrategy =
  (choose: MoveSelector): Strategy =>
  (sight) => {
    const call = findChoice(sight, 'uno');
    const atOnce =
      (sight.hand.length === 1 && call) ||
      findChoice(sight, 'caught') ||
      swapForSmallestHand(sight);
    if (atOnce) return atOnce;
    const moves = movesWorthTrying(sight);
    const move = moves.length > 1 ? choose(sight, moves) : moves[0];
    return (move?.kind === 'play' && call) || move;
  };

export const expertStrategy = createExpertStrategy(bestRated);
