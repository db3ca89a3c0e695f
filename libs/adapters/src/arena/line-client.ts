import { once } from 'node:events';
import { ProcessGroup, type InteractiveProcess } from '../processes/process-group.js';
import { readLines, type Line } from '../text/lines.js';
import { withTimeLimit, type BotFailure } from './time-limit.js';

/** The reason why the process printed no line. */
export type FailedReply = BotFailure & { readonly exitStatus?: number | null };

export type Reply = { readonly line: string } | FailedReply;

/**
 * Starts a command, and exchanges lines with it: one line of output for each line of input.
 * Replies are matched to requests in order. So a reply that comes too late is dropped, and is never
 * taken for the reply to the next request.
 */
export class LineClient {
  private readonly group = new ProcessGroup();
  private readonly process: InteractiveProcess;
  private readonly lines: AsyncGenerator<Line>;
  /** Resolves when the process has ended, or has failed to start. */
  private readonly exitFailure: Promise<Reply>;
  private lastReply: Promise<Reply> = Promise.resolve({ line: '' });
  /** True once the process has replied with a line, even if that line came too late. */
  hasReplied = false;

  /** `start` must start the process in the group that it is given. */
  constructor(start: (group: ProcessGroup) => InteractiveProcess) {
    try {
      this.process = start(this.group);
    } catch (error) {
      this.group.end();
      throw error;
    }
    // A failed write needs no report of its own, because the process then also fails to reply.
    this.process.input.on('error', () => {});
    this.lines = readLines(this.process.output.setEncoding('utf8'), 'output');
    this.exitFailure = this.waitForExit();
  }

  /** Sends a line, and waits for the reply. */
  request(line: string, timeoutMs: number): Promise<Reply> {
    // We wait for the write too, so that requests do not pile up for a process that never reads.
    const written = new Promise((resolve) => this.process.input.write(`${line}\n`, resolve));
    const reply = this.queueRead();
    return withTimeLimit(
      timeoutMs,
      written.then(() => reply),
    );
  }

  /** Waits for a line that the process prints without a request. */
  receive(timeoutMs: number): Promise<Reply> {
    return withTimeLimit(timeoutMs, this.queueRead());
  }

  /** Ends the process, and every process that it has started. */
  close(): void {
    this.group.end();
  }

  /**
   * Reads a reply after all the earlier ones. After a crash or a flood, every reply is that
   * failure.
   */
  private queueRead(): Promise<Reply> {
    this.lastReply = this.lastReply.then((previous) =>
      'line' in previous ? this.readReply() : previous,
    );
    return this.lastReply;
  }

  private async readReply(): Promise<Reply> {
    try {
      const { done, value } = await this.lines.next();
      if (done) return await this.exitFailure;
      if (value.text === null) return this.killForPrinting('a line of over 10,000 characters');
      this.hasReplied = true;
      return { line: value.text };
    } catch {
      return this.killForPrinting('binary data');
    }
  }

  private killForPrinting(badOutput: string): Reply {
    this.group.kill();
    return { failure: 'flood', message: `printed ${badOutput}` };
  }

  private waitForExit(): Promise<Reply> {
    return once(this.process.child, 'exit').then(
      ([exitStatus, signal]): Reply => {
        // The processes that it started could keep its output open.
        this.group.kill();
        const message = signal ? `was killed by ${signal}` : `ended with status ${exitStatus}`;
        return { failure: 'crash', message, exitStatus };
      },
      ({ message }: Error) => ({ failure: 'crash', message: `could not be started: ${message}` }),
    );
  }
}
