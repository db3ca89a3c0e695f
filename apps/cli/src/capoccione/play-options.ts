import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { DailySequenceSource, RandomSequenceSource } from '@arbitro/adapters/random';
import type { GameOptions, SequenceSource } from '@arbitro/domain-capoccione';

export interface PlayOptions extends GameOptions {
  readonly secret?: string;
  readonly random?: boolean;
  readonly seed?: number;
}

/** The Mastro that the options name, if they name one. */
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
