import type { Random } from '../dealer/random.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { Kinds } from './kinds.js';

/** What a room is played with. */
export interface Venue {
  readonly catalogue: Catalogue;
  readonly kinds: Kinds;
  readonly random: Random;
  now(): number;
}
