// The tuner needs these private parts of the Uno domain. The library does not export them, because
// every export is a promise to teams. This is the only file of the tuner that imports them by path.
/* eslint-disable @nx/enforce-module-boundaries */
export { createStrategyDriver } from '../../../libs/domain-uno/src/arena/bot-driver.js';
export { playRound } from '../../../libs/domain-uno/src/arena/play-round.js';
export { createRandomStream } from '../../../libs/domain-uno/src/arena/random-streams.js';
export { gamePhaseOf } from '../../../libs/domain-uno/src/bots/expert/evaluation.js';
export {
  createExpertStrategy,
  type MoveSelector,
} from '../../../libs/domain-uno/src/bots/expert/expert-strategy.js';
export { FEATURE_NAMES, FEATURES } from '../../../libs/domain-uno/src/bots/expert/features.js';
export type { TurnOutcome } from '../../../libs/domain-uno/src/bots/expert/turn-outcome.js';
export { TurnSearch } from '../../../libs/domain-uno/src/bots/expert/turn-search.js';
export { createStrategy } from '../../../libs/domain-uno/src/bots/levels.js';
export { MutableMatch } from '../../../libs/domain-uno/src/dealer/mutable-match.js';
export { DEFAULT_NAMES, seatPlayers } from '../../../libs/domain-uno/src/dealer/seating.js';
export { BUILT_IN_CATALOGUE } from '../../../libs/domain-uno/src/game/rules/catalogue.js';
