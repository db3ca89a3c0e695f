import { Ports } from '@arbitro/adapters/inversify';
import { seededRandom } from '@arbitro/adapters/random';
import { RuleError, type RoomServices } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';

/**
 * Decorates the bound RoomServices for `uno play`, in two ways. A seed can replace their random
 * numbers. And the clock starts at their time but moves only when `advanceClock` is called, so the
 * bots do not act while the person is thinking.
 */
@injectable()
export class PlayServices implements RoomServices {
  readonly bot: RoomServices['bot'];
  /** The whole error of the latest rule that failed. The room's views only name the rule. */
  ruleFailure: RuleError | undefined;
  private time: number;
  private randomFromSeed: (() => number) | undefined;

  constructor(@inject(Ports.RoomServices) private readonly services: RoomServices) {
    this.bot = services.bot;
    this.time = services.now();
  }

  readonly random = (): number => this.randomFromSeed?.() ?? this.services.random();
  readonly now = (): number => this.time;
  readonly newId = (): string => this.services.newId();
  readonly hash = (token: string): Promise<string> => this.services.hash(token);
  readonly after: RoomServices['after'] = (ms, work) => this.services.after(ms, work);
  readonly onError = (error: unknown): void => {
    if (error instanceof RuleError) this.ruleFailure = error;
    this.services.onError?.(error);
  };

  /** Makes the deal and the bots' choices repeatable. */
  useSeed(seed: number): void {
    this.randomFromSeed = seededRandom(seed);
  }

  advanceClock(ms: number): void {
    this.time += ms;
  }
}
