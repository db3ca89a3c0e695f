import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { RandomSequenceSource } from '@arbitro/adapters/random';
import type { Mode, SequenceSource } from '@arbitro/domain-capoccione';

export interface PlayOptions {
  readonly mode?: Mode;
  readonly secret?: string;
  readonly random?: boolean;
  readonly seed?: number;
  readonly hints: boolean;
}

/** The Mastro that the options name, if they name one. */
export function mastroOf({ secret, random, seed }: PlayOptions): SequenceSource | undefined {
  if (secret !== undefined) return new MemorySequenceSource(secret);
  return random ? new RandomSequenceSource(seed) : undefined;
}
