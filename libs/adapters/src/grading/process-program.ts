import type { ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';
import { once } from 'node:events';
import { ProcessGroup, type BatchProcess } from '../processes/process-group.js';
import { decodeText, IoError } from '../text/index.js';
import { causeIn } from './crash-cause.js';

/**
 * How much of the end of standard error is kept. It is enough for the cause of a crash, even when
 * a Java stack trace of 1,024 lines follows it.
 */
const KEPT_ERROR_LENGTH = 250_000;

/**
 * How long we go on reading after the program has ended, if a process that escaped keeps the output
 * open.
 */
const READ_AFTER_EXIT_MS = 250;

/** How `ProcessProgram` starts a program, and the limits that it sets. */
export interface ProcessOptions {
  /**
   * How the program gets its input: on standard input, which is the default, or in a file whose
   * path is the last argument.
   */
  readonly input?: 'stdin' | 'file';
  /** The working folder of the program. The default is the current folder. */
  readonly folder?: string;
  /** The time limit for one case. The default is 5,000. */
  readonly timeoutMs?: number;
  /** A program that prints more than this fails with a `flood`. The default is 1,000,000. */
  readonly maxOutputBytes?: number;
}

function crashOf({ exitCode, signalCode }: BatchProcess['child'], errors: string): Run['failure'] {
  const ending = signalCode ? `was killed by ${signalCode}` : `ended with status ${exitCode}`;
  const cause = causeIn(errors);
  return { kind: 'crash', message: cause ? `it ${ending}: ${cause}` : `it ${ending}` };
}

/**
 * Runs a command as the program under test. The command is started without a shell or a sandbox.
 */
export class ProcessProgram implements ProgramUnderTest {
  constructor(
    private readonly command: readonly string[],
    private readonly options: ProcessOptions = {},
  ) {}

  async run(input: string, args: readonly string[]): Promise<Run> {
    let group: ProcessGroup | undefined;
    try {
      group = new ProcessGroup();
      const running = this.start(group, input, args);
      await once(running.child, 'spawn').catch((error: unknown) => {
        throw IoError.from(this.command[0] ?? '', error);
      });
      return await this.collectOutput(group, running);
    } catch (error) {
      return { output: '', failure: { kind: 'cannot-start', message: (error as Error).message } };
    } finally {
      group?.end();
    }
  }

  private start(group: ProcessGroup, input: string, args: readonly string[]): BatchProcess {
    const { folder = '.' } = this.options;
    const takesFile = this.options.input === 'file';
    const fileArgs = takesFile ? [group.writeTemporaryFile('game.uno', input)] : [];
    const stdinPath = group.writeTemporaryFile('stdin', takesFile ? '' : input);
    return group.startBatch([...this.command, ...args, ...fileArgs], folder, stdinPath);
  }

  /** Reads the output until the program ends, and stops a program that breaks a limit. */
  private async collectOutput(group: ProcessGroup, running: BatchProcess): Promise<Run> {
    const { child, stdout, stderr } = running;
    const { timeoutMs = 5000, maxOutputBytes = 1_000_000 } = this.options;
    const chunks: Buffer[] = [];
    let outputBytes = 0;
    let errors = '';
    let failure: Run['failure'];
    function stop(kind: 'time-out' | 'flood', message: string): void {
      failure ??= { kind, message };
      group.kill();
      group.closeStreams();
    }

    stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      outputBytes += chunk.length;
      if (outputBytes > maxOutputBytes)
        stop('flood', `it printed more than ${maxOutputBytes / 1e6} MB`);
    });
    stderr.setEncoding('utf8').on('data', (text: string) => {
      errors += text;
      if (errors.length > 2 * KEPT_ERROR_LENGTH) errors = errors.slice(-KEPT_ERROR_LENGTH);
    });
    const streamsClosed = Promise.all([once(stdout, 'close'), once(stderr, 'close')]);

    const runTimer = setTimeout(
      () => stop('time-out', `it did not end within ${timeoutMs / 1000} s`),
      timeoutMs,
    );
    await once(child, 'exit').finally(() => clearTimeout(runTimer));
    group.kill();
    // `setImmediate` lets Node first read the output that is already waiting.
    const readTimer = setTimeout(
      () => setImmediate(() => group.closeStreams()),
      READ_AFTER_EXIT_MS,
    );
    await streamsClosed.finally(() => clearTimeout(readTimer));

    if (child.exitCode !== 0) failure ??= crashOf(child, errors);
    const output = decodeText(Buffer.concat(chunks));
    return failure ? { output, failure } : { output };
  }
}
