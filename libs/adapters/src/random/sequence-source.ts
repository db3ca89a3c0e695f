import {
  BOARDS,
  type Board,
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
    return this.secretFor({ ...BOARDS.partita, pegs: length });
  }

  async secretFor({ pegs, colours, repeats }: Board): Promise<Result<Sequence>> {
    const available = colours.map(({ initial }) => initial);
    let secret = '';
    for (let peg = 0; peg < pegs; peg++) {
      const index = Math.floor(this.random() * available.length);
      secret += available[index];
      if (!repeats) available.splice(index, 1);
    }
    return { ok: true, value: secret };
  }
}
