import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { DailySequenceSource, RandomSequenceSource } from '@arbitro/adapters/random';
import type { GameChoice, SequenceSource } from '@arbitro/domain-capoccione';

/** The options of `capoccione [FILE]`. */
export interface GameArguments extends GameChoice {
  readonly random?: boolean;
  readonly seed?: number;
  readonly upTo?: number;
}

export type MastroFactory = typeof createMastro;

/**
 * Creates the Mastro that the options ask for. Returns undefined if a person must set the secret.
 */
export function createMastro(options: GameArguments): SequenceSource | undefined {
  const { secret, random, seed, daily, dodging } = options;
  if (secret !== undefined) return new MemorySequenceSource(secret);
  if (daily !== undefined) return new DailySequenceSource(daily);
  return random || dodging ? new RandomSequenceSource(seed) : undefined;
}
