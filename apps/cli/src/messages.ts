import type { OutputSink } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from './host/identifiers.js';
import { fitToTerminal, printable, type Terminal } from './host/terminal.js';

export const ExitStatus = { ok: 0, faults: 1, badInput: 2 } as const;

/** The name that messages use for standard input. */
export const STDIN = '<stdin>';

// `toLocaleString` does the same, but it would make every run load locale data.
const withThousandsSeparators = (count: number): string =>
  `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

/** A count with its noun, such as "1 log" or "1,024 logs". */
export const plural = (count: number, noun: string): string =>
  `${withThousandsSeparators(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A place in a file, such as "game.uno:12". Without a line, it is only the file's name. */
export const placeOf = (name: string, line?: number | null): string =>
  line ? `${name}:${line}` : name;

/**
 * Writes to standard error. Everything that is not a result goes there. At a terminal, long lines
 * are wrapped between words.
 */
@injectable()
export class Messages {
  constructor(
    @inject(Host.ErrorSink) private readonly errors: OutputSink,
    @inject(Host.Terminal) private readonly terminal: Terminal,
  ) {}

  /** A failed write is ignored, because a lost message should not stop the results. */
  async write(text: string): Promise<void> {
    const { terminal } = this;
    const fitted = terminal.stderrIsTty ? await fitToTerminal(text, terminal) : text;
    await this.errors.write(fitted).catch(() => {});
  }

  /** Escapes control characters, so the line may contain a user's text. */
  writeLine(line: string): Promise<void> {
    return this.write(`${printable(line)}\n`);
  }

  /** Writes why the command cannot go on, and returns the exit status for bad input. */
  async fail(line: string): Promise<number> {
    await this.writeLine(line);
    return ExitStatus.badInput;
  }
}
