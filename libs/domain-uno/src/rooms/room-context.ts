import type { Random } from '../dealer/random.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { BotRegistry } from './bot-registry.js';
import type { RuleErrorReporter } from './rule-error-reporter.js';

/** What the functions of a room need besides the room itself. All rooms of one `Rooms` share it. */
export interface RoomContext {
  readonly catalogue: Catalogue;
  readonly bots: BotRegistry;
  readonly ruleErrors: RuleErrorReporter;
  readonly random: Random;
  now(): number;
}
