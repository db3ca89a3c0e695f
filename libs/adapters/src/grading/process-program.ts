import type { ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';
import { once } from 'node:events';
import { decodeText, IoError } from '../text/index.js';
import { causeIn } from './crash-cause.js';
import { Family, type Started } from '../processes/family.js';

/** The end of standard error: enough for the cause to stand above a Java stack of 1,024 lines. */
const KEPT_ERROR_LENGTH = 250_000;

/** How long a child that got away may keep the output open. */
const LINGER_MS = 250;

/** How to start a program. */
export interface ProcessOptions {
  /** Hands the input over on standard input, the default, or as a file's path in the last argument. */
  readonly input?: 'stdin' | 'file';
  readonly folder?: string;
  /** For one case; 5,000 if left out. */
  readonly timeoutMs?: number;
  /** More output is a flood; 1,000,000 if left out. */
  readonly maxOutputBytes?: number;
}

function crash(status: number | null, signal: string | null, errors: string): Run['failure'] {
  const how = signal ? `was killed by ${signal}` : `ended with status ${status}`;
  const cause = causeIn(errors);
  return { kind: 'crash', message: `it ${how}${cause ? `: ${cause}` : ''}` };
}

/** A command as the program under test. It is started without a shell, and is in no sandbox. */
export class ProcessProgram implements ProgramUnderTest {
  constructor(
    private readonly command: readonly string[],
    private readonly options: ProcessOptions = {},
  ) {}

  async run(input: string, args: readonly string[]): Promise<Run> {
    const { folder = '.', input: inputAs = 'stdin' } = this.options;
    let family: Family | undefined;
    try {
      family = new Family();
      const files = inputAs === 'file' ? [family.write('game.uno', input)] : [];
      const stdin = family.write('stdin', inputAs === 'file' ? '' : input);
      const started = family.start([...this.command, ...args, ...files], folder, stdin);
      await once(started.child, 'spawn').catch((error: unknown) => {
        throw IoError.from(this.command[0] ?? '', error);
      });
      return await this.watch(family, started);
    } catch (error) {
      return { output: '', failure: { kind: 'cannot-start', message: (error as Error).message } };
    } finally {
      family?.end();
    }
  }

  private async watch(family: Family, { child, stdout, stderr }: Started): Promise<Run> {
    const { timeoutMs = 5000, maxOutputBytes = 1_000_000 } = this.options;
    const chunks: Buffer[] = [];
    let [bytes, errors] = [0, ''];
    let failure: Run['failure'];
    function stop(kind: 'time-out' | 'flood', message: string): void {
      failure ??= { kind, message };
      family.kill();
      family.hangUp();
    }

    stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if ((bytes += chunk.length) > maxOutputBytes)
        stop('flood', `it printed more than ${maxOutputBytes / 1e6} MB`);
    });
    stderr.setEncoding('utf8').on('data', (text: string) => {
      errors += text;
      if (errors.length > 2 * KEPT_ERROR_LENGTH) errors = errors.slice(-KEPT_ERROR_LENGTH);
    });
    const allRead = Promise.all([once(stdout, 'close'), once(stderr, 'close')]);

    const deadline = setTimeout(
      () => stop('time-out', `it did not end within ${timeoutMs / 1000} s`),
      timeoutMs,
    );
    await once(child, 'exit').finally(() => clearTimeout(deadline));
    family.kill();
    const linger = setTimeout(() => setImmediate(() => family.hangUp()), LINGER_MS);
    await allRead.finally(() => clearTimeout(linger));

    if (child.exitCode !== 0) failure ??= crash(child.exitCode, child.signalCode, errors);
    return { output: decodeText(Buffer.concat(chunks)), ...(failure && { failure }) };
  }
}
