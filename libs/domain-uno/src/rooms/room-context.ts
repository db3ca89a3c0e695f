import type { Random } from '../dealer/random.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { BotRegistry } from './bot-registry.js';

/** What a room is played with. */
export interface RoomContext {
  readonly catalogue: Catalogue;
  readonly bots: BotRegistry;
  readonly random: Random;
  now(): number;
}
