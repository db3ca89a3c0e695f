import type { LogReader } from '@arbitro/domain-uno';
import { plural, type Messages } from './messages.js';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

/** A bar on standard error, which shows only once the work has proved long. */
export class ProgressBar {
  /** Items done, with a fraction for a log that is being read. */
  private done = 0;
  private nextDraw: number;
  private isShown = false;

  constructor(
    private readonly messages: Messages,
    private readonly total: number,
    private readonly noun: string,
    private readonly now: () => number = Date.now,
  ) {
    this.nextDraw = now() + QUIET_MS;
  }

  advance(): Promise<void> {
    this.done++;
    return this.draw();
  }

  /** The same log, moving the bar as it is read. */
  track(log: LogReader, size: number): LogReader {
    return { read: () => this.read(log, size) };
  }

  /** Makes room for other output. */
  async erase(): Promise<void> {
    if (this.isShown) await this.messages.write(ERASE_LINE);
    this.isShown = false;
  }

  private async *read(log: LogReader, size: number): AsyncGenerator<string> {
    let left = 1;
    try {
      for await (const chunk of log.read()) {
        const share = size > 0 ? Math.min(chunk.length / size, left) : 0;
        left -= share;
        this.done += share;
        await this.draw();
        yield chunk;
      }
    } finally {
      this.done += left;
    }
  }

  private async draw(): Promise<void> {
    if (this.now() < this.nextDraw) return;
    this.nextDraw = this.now() + REDRAW_MS;
    this.isShown = true;
    const share = Math.min(this.done / this.total, 1);
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
    await this.messages.write(
      `${ERASE_LINE}${bar} ${Math.floor(share * 100)}% of ${plural(this.total, this.noun)}`,
    );
  }
}
