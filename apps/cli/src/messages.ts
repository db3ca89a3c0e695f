import type { OutputSink } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from './host/identifiers.js';
import { printable } from './host/terminal.js';

export const ExitStatus = { ok: 0, faults: 1, badInput: 2 } as const;

export const STDIN = '<stdin>';

// toLocaleString would cost every run the loading of a locale.
export const plural = (count: number, noun: string): string =>
  `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;

export const placeOf = (name: string, line?: number | null): string =>
  line ? `${name}:${line}` : name;

/** Standard error: everything that is not a result. */
@injectable()
export class Messages {
  constructor(@inject(Host.ErrorSink) private readonly errors: OutputSink) {}

  /** A message that cannot be delivered is no reason to stop the results. */
  async write(text: string): Promise<void> {
    await this.errors.write(text).catch(() => {});
  }

  writeLine(line: string): Promise<void> {
    return this.write(`${printable(line)}\n`);
  }

  /** Says why the command stops, and gives the exit status for that. */
  async fail(line: string): Promise<number> {
    await this.writeLine(line);
    return ExitStatus.badInput;
  }
}
