import type { ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';
import { spawn, type ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve as absolute } from 'node:path';
import { decodeText, IoError } from '../text/index.js';
import { atTheLatest, killFamily, MARK } from './leftovers.js';

const MAX_OUTPUT_BYTES = 1_000_000;
const KEPT_ERROR_LENGTH = 4000;

/** How long a child that got away may keep the output open. */
const LINGER_MS = 250;

/** How to start a program. */
export interface ProcessOptions {
  /** Hands the input over on standard input, the default, or as a file's path in the last argument. */
  readonly input?: 'stdin' | 'file';
  readonly folder?: string;
  /** For one case; 5,000 if left out. */
  readonly timeoutMs?: number;
}

const cannotStart = (message: string): Run => ({
  output: '',
  failure: { kind: 'cannot-start', message },
});

/** Languages put the cause first or last, among lines of stack. */
function causeIn(errors: string): string {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const cause =
    lines.findLast(
      (line) => /(error|exception)\b.*:|panic/i.test(line) && !line.startsWith('at '),
    ) ?? lines.at(-1);
  return cause ? `: ${cause.slice(0, 200)}` : '';
}

/** A command as the program under test. It is started without a shell, and is in no sandbox. */
export class ProcessProgram implements ProgramUnderTest {
  constructor(
    private readonly command: readonly string[],
    private readonly options: ProcessOptions = {},
  ) {}

  async run(input: string, args: readonly string[]): Promise<Run> {
    const [program = '', ...given] = this.command;
    const { folder = '.', input: inputAs = 'stdin' } = this.options;
    const mark = crypto.randomUUID();
    let scratch: string | undefined;
    let pid: number | undefined;
    function endAll(): void {
      if (pid) killFamily(pid, mark);
      pid = undefined;
    }
    const cleanUp = atTheLatest(() => {
      endAll();
      if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    });

    let subject = folder;
    try {
      if (!statSync(folder).isDirectory()) return cannotStart(`${folder} is not a folder`);
      subject = tmpdir();
      if (inputAs === 'file') scratch = mkdtempSync(absolute(tmpdir(), 'arbitro-case-'));
      const files = scratch ? [join(scratch, 'game.uno')] : [];
      for (const file of files) writeFileSync(file, input);
      subject = program;
      const child = spawn(program, [...given, ...args, ...files], {
        cwd: folder,
        env: { ...process.env, [MARK]: mark },
        detached: process.platform !== 'win32',
      });
      pid = child.pid;
      child.stdin?.on('error', () => {}).end(scratch ? '' : input);
      return await this.watch(child, endAll);
    } catch (error) {
      return cannotStart(IoError.from(subject, error).message);
    } finally {
      cleanUp();
    }
  }

  private watch(child: Child, endAll: () => void): Promise<Run> {
    const { timeoutMs = 5000 } = this.options;
    const chunks: Buffer[] = [];
    let [bytes, errors] = [0, ''];
    let failure: Run['failure'];
    let timer: NodeJS.Timeout;
    const hangUp = (): void => [child.stdout, child.stderr].forEach((stream) => stream.destroy());
    function stop(kind: 'time-out' | 'flood', message: string): void {
      failure ??= { kind, message };
      endAll();
      hangUp();
    }

    return new Promise<Run>((resolve, reject) => {
      child.on('error', reject).on('exit', () => {
        endAll();
        clearTimeout(timer);
        timer = setTimeout(() => setImmediate(hangUp), LINGER_MS);
      });
      child.on('close', (status, signal) => {
        const how = signal ? `was killed by ${signal}` : `ended with status ${status}`;
        if (status !== 0) failure ??= { kind: 'crash', message: `it ${how}${causeIn(errors)}` };
        resolve({ output: decodeText(Buffer.concat(chunks)), ...(failure && { failure }) });
      });
      timer = setTimeout(
        () => stop('time-out', `it did not end within ${timeoutMs / 1000} s`),
        timeoutMs,
      );
      child.stdout.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        if ((bytes += chunk.length) > MAX_OUTPUT_BYTES) stop('flood', 'it printed more than 1 MB');
      });
      child.stderr.on(
        'data',
        (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-KEPT_ERROR_LENGTH)),
      );
    }).finally(() => clearTimeout(timer));
  }
}
