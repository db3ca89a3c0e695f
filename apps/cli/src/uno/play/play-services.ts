import { seededRandom } from '@arbitro/adapters/random';
import { systemServices } from '@arbitro/adapters/system';
import type { RoomServices } from '@arbitro/domain-uno';
import { injectable } from 'inversify';

/**
 * The RoomServices of `uno play`. The clock moves only when `advanceClock` is called, so the bots
 * do not act while the person is thinking.
 */
@injectable()
export class PlayServices implements RoomServices {
  private time = 0;
  private nextRandom = systemServices.random;

  readonly newId = systemServices.newId;
  readonly hash = systemServices.hash;
  readonly after = systemServices.after;
  readonly random = (): number => this.nextRandom();
  readonly now = (): number => this.time;

  /** Makes the deal and the bots' choices repeatable. */
  useSeed(seed: number): void {
    this.nextRandom = seededRandom(seed);
  }

  advanceClock(ms: number): void {
    this.time += ms;
  }
}
