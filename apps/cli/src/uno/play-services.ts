import { seededRandom } from '@arbitro/adapters/random';
import { systemServices } from '@arbitro/adapters/system';
import type { RoomServices } from '@arbitro/domain-uno';
import { injectable } from 'inversify';

/** RoomServices for a person at a terminal: the clock stands still while they think. */
@injectable()
export class PlayServices implements RoomServices {
  private time = 0;
  private numbers = systemServices.random;

  readonly newId = systemServices.newId;
  readonly hash = systemServices.hash;
  readonly after = systemServices.after;
  readonly random = (): number => this.numbers();
  readonly now = (): number => this.time;

  /** Makes the deal, and the bots' play, follow from this seed. */
  seed(seed: number): void {
    this.numbers = seededRandom(seed);
  }

  letPass(ms: number): void {
    this.time += ms;
  }
}
