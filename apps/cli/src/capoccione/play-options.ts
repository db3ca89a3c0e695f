import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { DailySequenceSource, RandomSequenceSource } from '@arbitro/adapters/random';
import type { GameChoice, SequenceSource } from '@arbitro/domain-capoccione';

export interface PlayOptions extends GameChoice {
  readonly random?: boolean;
  readonly seed?: number;
  readonly upTo?: number;
}

/** Gives the Mastro that the options name, if they name one. */
export type MastroOf = typeof mastroOf;

export function mastroOf({
  secret,
  random,
  seed,
  daily,
  dodging,
}: PlayOptions): SequenceSource | undefined {
  if (secret !== undefined) return new MemorySequenceSource(secret);
  if (daily !== undefined) return new DailySequenceSource(daily);
  return random || dodging ? new RandomSequenceSource(seed) : undefined;
}
