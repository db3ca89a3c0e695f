// The expert's insides are no promise to teams, so the library does not export them.
/* eslint-disable @nx/enforce-module-boundaries */
export { builtIn } from '../../../libs/domain-uno/src/arena/entrants.js';
export { playRound } from '../../../libs/domain-uno/src/arena/round.js';
export { streamOf } from '../../../libs/domain-uno/src/arena/streams.js';
export { ADVICE, phasesOf } from '../../../libs/domain-uno/src/bots/expert/advice.js';
export { expertWith, type Chooser } from '../../../libs/domain-uno/src/bots/expert/expert.js';
export { Prospects, type Prospect } from '../../../libs/domain-uno/src/bots/expert/prospects.js';
export { strategyAt } from '../../../libs/domain-uno/src/bots/levels.js';
export { MutableMatch as Dealing } from '../../../libs/domain-uno/src/dealer/mutable-match.js';
export {
  DEFAULT_NAMES as NAMES,
  seatPlayers,
} from '../../../libs/domain-uno/src/dealer/seating.js';
export { BUILT_IN_CATALOGUE as OUR_RULES } from '../../../libs/domain-uno/src/game/rules/catalogue.js';
