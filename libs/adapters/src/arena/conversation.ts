// A line to a process, and a line back. Its nth line answers our nth, however late it comes.
import { once } from 'node:events';
import { Family, type Connected } from '../processes/family.js';
import { readLines, type Line } from '../text/lines.js';
import { within, type Failure } from './time-limit.js';

export type Heard = { readonly line: string } | (Failure & { readonly status?: number | null });

export class Conversation {
  private readonly family = new Family();
  private readonly process: Connected;
  private readonly lines: AsyncGenerator<Line>;
  private readonly ending: Promise<Heard>;
  private latest: Promise<Heard> = Promise.resolve({ line: '' });

  constructor(command: readonly string[]) {
    try {
      this.process = this.family.connect(command, '.');
    } catch (error) {
      this.family.end();
      throw error;
    }
    const { child, stdin, stdout } = this.process;
    // A process that has stopped reading shows it by not answering.
    stdin.on('error', () => {});
    this.lines = readLines(stdout.setEncoding('utf8'), 'output');
    this.ending = once(child, 'exit').then(
      ([status, signal]): Heard => {
        this.family.kill();
        const message = signal ? `was killed by ${signal}` : `ended with status ${status}`;
        return { failure: 'crash', message, status };
      },
      ({ message }: Error) => ({ failure: 'crash', message: `could not be started: ${message}` }),
    );
  }

  /** With no question, it waits for a line that the process owes unasked. */
  ask(question: string | undefined, timeoutMs: number): Promise<Heard> {
    // Waiting for the write too keeps questions from piling up for a process that never reads.
    const written = new Promise((resolve) =>
      question === undefined ? resolve(null) : this.process.stdin.write(`${question}\n`, resolve),
    );
    const heard = this.latest.then((before) => ('line' in before ? this.hear() : before));
    this.latest = heard;
    return within(
      timeoutMs,
      written.then(() => heard),
    );
  }

  /** Ends the process, and all that it has started. */
  end(): void {
    this.family.end();
  }

  private async hear(): Promise<Heard> {
    try {
      const { done, value } = await this.lines.next();
      if (done) return await this.ending;
      return value.text === null
        ? this.flood('a line of over 10,000 characters')
        : { line: value.text };
    } catch {
      return this.flood('binary data');
    }
  }

  private flood(what: string): Heard {
    this.family.kill();
    return { failure: 'flood', message: `printed ${what}` };
  }
}
