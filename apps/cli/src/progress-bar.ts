import type { LogReader } from '@arbitro/domain-uno';
import { plural, type Messages } from './messages.js';

const FIRST_DRAW_DELAY_MS = 500;
const REDRAW_INTERVAL_MS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

/** A progress bar on standard error. It appears after a delay, so quick work shows no bar. */
export class ProgressBar {
  /** The number of finished items. A log that is still being read counts as a fraction. */
  private done = 0;
  private nextDrawTime: number;
  private isShown = false;

  constructor(
    private readonly messages: Messages,
    private readonly total: number,
    private readonly noun: string,
    private readonly now: () => number = Date.now,
  ) {
    this.nextDrawTime = now() + FIRST_DRAW_DELAY_MS;
  }

  advance(): Promise<void> {
    this.done++;
    return this.draw();
  }

  /** Wraps a log, so that reading all of it advances the bar by one item. */
  track(log: LogReader, size: number): LogReader {
    return { read: () => this.readAndAdvance(log, size) };
  }

  /** Call this before writing other output. The next draw brings the bar back. */
  async erase(): Promise<void> {
    if (this.isShown) await this.messages.write(ERASE_LINE);
    this.isShown = false;
  }

  private async *readAndAdvance(log: LogReader, size: number): AsyncGenerator<string> {
    let unreadShare = 1;
    try {
      for await (const chunk of log.read()) {
        const share = size > 0 ? Math.min(chunk.length / size, unreadShare) : 0;
        unreadShare -= share;
        this.done += share;
        await this.draw();
        yield chunk;
      }
    } finally {
      this.done += unreadShare;
    }
  }

  private async draw(): Promise<void> {
    if (this.now() < this.nextDrawTime) return;
    this.nextDrawTime = this.now() + REDRAW_INTERVAL_MS;
    this.isShown = true;
    const share = Math.min(this.done / this.total, 1);
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    await this.messages.write(
      `${ERASE_LINE}${bar} ${Math.floor(share * 100)}% of ${plural(this.total, this.noun)}`,
    );
  }
}
