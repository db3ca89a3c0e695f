import type { RoomServices } from '@arbitro/domain-uno';
import { seededRandom } from '../random/random.js';

interface Timer {
  readonly at: number;
  readonly work: () => void;
}

/** Lets the promises that are under way settle. */
const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

const hexOf = (byte: number): string => byte.toString(16).padStart(2, '0');

/**
 * RoomServices for tests: the same seed gives the same ids and cards, and the clock moves only
 * when it is wound. Its ids and hashes keep no secret. Spread it to add a part.
 */
export class MemoryRoomServices implements RoomServices {
  readonly random: () => number;
  private readonly timers = new Set<Timer>();
  private readonly seed: number;
  private time: number;
  private ids = 0;

  constructor({ seed = 1, now = 0 }: { readonly seed?: number; readonly now?: number } = {}) {
    this.seed = seed;
    this.time = now;
    this.random = seededRandom(seed);
  }

  readonly newId = (): string => `id-${this.seed}-${++this.ids}`;

  readonly hash = async (token: string): Promise<string> =>
    `#${Array.from(new TextEncoder().encode(token), hexOf).join('')}`;

  readonly now = (): number => this.time;

  readonly after = (ms: number, work: () => void): (() => void) => {
    const timer = { at: this.time + ms, work };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  /** Winds the clock on. Each timer runs at its time, and what it starts in memory is awaited. */
  async advance(ms: number): Promise<void> {
    if (!(ms >= 0 && ms < Infinity)) throw new RangeError(`the clock cannot go on by ${ms} ms`);
    const end = this.time + ms;
    for (;;) {
      await settle();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.time = Math.max(this.time, next?.at ?? end);
      if (!next) return;
      this.timers.delete(next);
      next.work();
    }
  }
}
