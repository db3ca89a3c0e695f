// The expert's insides are no promise to teams, so the library does not export them.
/* eslint-disable @nx/enforce-module-boundaries */
export { createStrategyDriver } from '../../../libs/domain-uno/src/arena/bot-driver.js';
export { playRound } from '../../../libs/domain-uno/src/arena/play-round.js';
export { createRandomStream } from '../../../libs/domain-uno/src/arena/random-streams.js';
export { FEATURES, phasesOf } from '../../../libs/domain-uno/src/bots/expert/features.js';
export {
  createExpertStrategy,
  type MoveSelector,
} from '../../../libs/domain-uno/src/bots/expert/expert-strategy.js';
export {
  TurnSearch,
  type TurnOutcome,
} from '../../../libs/domain-uno/src/bots/expert/turn-search.js';
export { createStrategy } from '../../../libs/domain-uno/src/bots/levels.js';
export { MutableMatch } from '../../../libs/domain-uno/src/dealer/mutable-match.js';
export { DEFAULT_NAMES, seatPlayers } from '../../../libs/domain-uno/src/dealer/seating.js';
export { BUILT_IN_CATALOGUE } from '../../../libs/domain-uno/src/game/rules/catalogue.js';
