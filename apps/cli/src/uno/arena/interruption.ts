import { constants } from 'node:os';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

/** Only these are caught. SIGHUP and SIGQUIT end the process without a report. */
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Yielding to the event loop takes time, so `poll` does it only this often. */
const POLL_INTERVAL_MS = 20;

/**
 * Catches Ctrl-C and SIGTERM until `finish` is called, so that a command can first report what it
 * has done. A repeated signal is ignored, because `npx` passes on a Ctrl-C that we also get from
 * the terminal.
 */
export class Interruption {
  private readonly controller = new AbortController();
  private received: NodeJS.Signals | undefined;
  private nextPollTime = 0;

  /** It is aborted when the process is interrupted. */
  readonly signal: AbortSignal = this.controller.signal;

  private readonly onSignal = (received: NodeJS.Signals): void => {
    this.received ??= received;
    this.controller.abort();
  };

  constructor() {
    for (const name of SIGNALS) process.on(name, this.onSignal);
  }

  /** Node handles a signal only when the event loop runs. Work that never waits must call this. */
  async poll(): Promise<void> {
    if (performance.now() < this.nextPollTime) return;
    await yieldToEventLoop();
    this.nextPollTime = performance.now() + POLL_INTERVAL_MS;
  }

  /**
   * Stops catching signals. If one was caught, it now ends the process, so that a shell script
   * which runs the command is interrupted too.
   */
  finish(): void {
    for (const name of SIGNALS) process.off(name, this.onSignal);
    if (!this.received) return;
    process.kill(process.pid, this.received);
    // The first process of a container survives the signal. It exits with the shell's status for it.
    process.exit(128 + constants.signals[this.received]);
  }
}
