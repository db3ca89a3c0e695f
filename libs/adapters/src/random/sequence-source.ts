import {
  COLOURS,
  type Result,
  type Sequence,
  type SequenceSource,
} from '@arbitro/domain-capoccione';
import { secureRandom, seededRandom } from './random.js';

/** A Mastro who chooses random secrets. Without a seed, they come from a cryptographic source. */
export class RandomSequenceSource implements SequenceSource {
  private readonly random: () => number;

  constructor(seed?: number) {
    this.random = seed === undefined ? secureRandom : seededRandom(seed);
  }

  async secret(length: number): Promise<Result<Sequence>> {
    const randomColour = (): string => COLOURS[Math.floor(this.random() * COLOURS.length)]!.initial;
    return { ok: true, value: Array.from({ length }, randomColour).join('') };
  }
}
