// The strategy of the level `expert`. It searches its own turn, and scores the results with a
// linear evaluation function. It uses no random numbers. To choose a move:
//
// 1. It lists the candidate moves: the legal choices that are worth considering (this file).
// 2. For each candidate, it works out how its turn could end (turn-search.ts). Each result is a
//    `TurnOutcome`. There are several when the move wins another turn, as a skip does between two
//    players. The search does not simulate the opponents' replies.
// 3. It describes each outcome with numbers called features (features.ts), such as how many jokers
//    it still holds, or the probability that the next player must draw (hidden-card-odds.ts).
// 4. It multiplies each feature by a weight, and adds the products up (evaluation.ts).
// 5. It makes the move that leads to the outcome with the highest score.
//
// Nobody sets the weights by hand. The tuner in tools/src/tune learns them by playing, and writes
// two-player-weights.ts and multiplayer-weights.ts. Run it again after changing a feature.
import { formatChoice, type Choice } from '../../dealer/choice.js';
import { pointsOf } from '../../game/card.js';
import { findChoice, swapForSmallestHand, type BotInput, type Strategy } from '../bot-input.js';
import { createEvaluator } from './evaluation.js';
import { MULTIPLAYER_WEIGHTS } from './multiplayer-weights.js';
import { hasVeryLongRounds, mayHoldBack, withoutColourBlocking } from './round-length.js';
import type { TurnOutcome } from './turn-outcome.js';
import { TurnSearch } from './turn-search.js';
import { TWO_PLAYER_WEIGHTS } from './two-player-weights.js';

const evaluateTwoPlayer = createEvaluator(TWO_PLAYER_WEIGHTS);
const evaluateMultiplayer = createEvaluator(MULTIPLAYER_WEIGHTS);
const evaluateWithoutBlocking = createEvaluator(withoutColourBlocking(MULTIPLAYER_WEIGHTS));

/** Selects one of two or more candidate moves. The tuner has its own selector, which explores. */
export type MoveSelector = <C extends Choice>(input: BotInput, candidates: readonly C[]) => C;

export const expertStrategy = createExpertStrategy(selectBestMove);

/** The strategy always catches, calls UNO and jumps in. `selectMove` makes the other decisions. */
export function createExpertStrategy(selectMove: MoveSelector): Strategy {
  return (input) => {
    const unoCall = findChoice(input, 'uno');
    if (unoCall && input.hand.length === 1) return unoCall;
    const obviousChoice = findChoice(input, 'caught') ?? swapForSmallestHand(input);
    if (obviousChoice) return obviousChoice;

    const candidates = listCandidateMoves(input);
    const move = candidates.length > 1 ? selectMove(input, candidates) : candidates[0];
    // The bot calls UNO first. It is then asked again, and plays the card.
    return unoCall && move?.kind === 'play' ? unoCall : move;
  };
}

function listCandidateMoves<C extends Choice>(input: BotInput<C>): C[] {
  const moves = input.choices.filter(({ kind }) => kind !== 'uno' && kind !== 'caught');
  const plays = moves.filter(({ kind }) => kind === 'play');
  if (!input.isAwaited) return plays;

  const mayPass = findChoice(input, 'pass') !== undefined;
  // A player may pass without drawing only when no cards are left to draw. That gains nothing.
  const isPassUseless = mayPass && !input.drawn;
  if (plays.length > 0 && (isPassUseless || !mayHoldBack(input))) return plays;
  // The expert never draws again when it could pass instead.
  return mayPass ? moves.filter(({ kind }) => kind !== 'draw') : moves;
}

function evaluatorFor(input: BotInput): (outcome: TurnOutcome) => number {
  if (input.players.length === 2) return evaluateTwoPlayer;
  return hasVeryLongRounds(input) ? evaluateWithoutBlocking : evaluateMultiplayer;
}

function selectBestMove<C extends Choice>(input: BotInput, candidates: readonly C[]): C {
  const evaluate = evaluatorFor(input);
  const search = new TurnSearch(input);
  let bestMove = candidates[0]!;
  let bestScore = -Infinity;
  for (const move of candidates) {
    search.forEachOutcome(move, (outcome) => {
      const score = evaluate(outcome);
      if (score > bestScore || (score === bestScore && winsTie(move, bestMove))) {
        bestMove = move;
        bestScore = score;
      }
    });
  }
  return bestMove;
}

/**
 * Of two moves with the same score, the one that gets rid of more points wins. If those are equal
 * too, alphabetical order decides, so that the result never depends on the order of the choices.
 */
function winsTie(move: Choice, other: Choice): boolean {
  const extraPoints = pointsPlayedBy(move) - pointsPlayedBy(other);
  if (extraPoints !== 0) return extraPoints > 0;
  return formatChoice(move) < formatChoice(other);
}

/** A move that plays no card counts as -1, so that even a 0 card ranks above it. */
function pointsPlayedBy(move: Choice): number {
  return move.kind === 'play' ? pointsOf(move.card) : -1;
}
