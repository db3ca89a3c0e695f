import {
  COLOURS,
  type Result,
  type Sequence,
  type SequenceSource,
} from '@arbitro/domain-capoccione';
import { secureRandom, seededRandom } from './random.js';

/** The computer as Mastro. Its secrets come from a cryptographic source unless it is given a seed. */
export class RandomSequenceSource implements SequenceSource {
  private readonly random: () => number;

  constructor(seed?: number) {
    this.random = seed === undefined ? secureRandom : seededRandom(seed);
  }

  async secret(length: number): Promise<Result<Sequence>> {
    const peg = (): string => COLOURS[Math.floor(this.random() * COLOURS.length)]!.initial;
    return { ok: true, value: Array.from({ length }, peg).join('') };
  }
}
