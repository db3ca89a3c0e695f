import type { RoomServices } from '@arbitro/domain-uno';
import { seededRandom } from '../random/random.js';

interface Timer {
  readonly dueAt: number;
  readonly work: () => void;
}

const flushPromises = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

const hexOf = (byte: number): string => byte.toString(16).padStart(2, '0');

/**
 * RoomServices for tests. The same seed gives the same ids and cards, and the clock moves only when
 * you call `advance`. The ids and hashes are not secure. To add or replace a service, spread the
 * object: `{ ...services, onError }`.
 */
export class MemoryRoomServices implements RoomServices {
  readonly random: () => number;
  private readonly timers = new Set<Timer>();
  private readonly seed: number;
  private time: number;
  private idCount = 0;

  constructor({ seed = 1, now = 0 }: { readonly seed?: number; readonly now?: number } = {}) {
    this.seed = seed;
    this.time = now;
    this.random = seededRandom(seed);
  }

  // The services are properties and not methods, because spreading an object leaves out its
  // methods.
  readonly newId = (): string => {
    this.idCount += 1;
    return `id-${this.seed}-${this.idCount}`;
  };

  readonly hash = async (token: string): Promise<string> =>
    `#${Array.from(new TextEncoder().encode(token), hexOf).join('')}`;

  readonly now = (): number => this.time;

  readonly after = (ms: number, work: () => void): (() => void) => {
    const timer = { dueAt: this.time + ms, work };
    this.timers.add(timer);
    return () => {
      this.timers.delete(timer);
    };
  };

  /**
   * Moves the clock forward, and runs each timer at its time. The work that a timer starts finishes
   * before the next timer runs, as long as that work uses only in-memory adapters.
   */
  async advance(ms: number): Promise<void> {
    const isDuration = ms >= 0 && ms < Infinity;
    if (!isDuration) throw new RangeError(`the clock cannot go on by ${ms} ms`);
    const end = this.time + ms;
    while (true) {
      await flushPromises();
      const timer = this.firstTimerDueBy(end);
      this.time = Math.max(this.time, timer?.dueAt ?? end);
      if (!timer) return;
      this.timers.delete(timer);
      timer.work();
    }
  }

  private firstTimerDueBy(time: number): Timer | undefined {
    const dueTimers = [...this.timers].filter(({ dueAt }) => dueAt <= time);
    return dueTimers.sort((a, b) => a.dueAt - b.dueAt)[0];
  }
}
