// The care of somebody else's process. It knows nothing of what the process is for.
import { execFileSync, spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { IoError } from '../text/index.js';
import { atTheLatest, killFamily, MARK, postGuard } from './leftovers.js';

const IS_WINDOWS = process.platform === 'win32';

export interface Started {
  readonly child: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

export interface Connected {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
}

/** Does the work, and names the place if it fails. */
function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw IoError.from(place, error);
  }
}

/**
 * One process in a group of its own, with its children and its temporary files.
 * All of them go at `end`, or when this process ends first.
 */
export class Family {
  private readonly mark = crypto.randomUUID();
  private readonly scratch = resolve(tmpdir(), `arbitro-case-${this.mark}`);
  private readonly streams = new Set<Readable | Writable>();
  /** Descriptors for the child, of which it gets copies. */
  private readonly lent: number[] = [];
  private readonly guard = postGuard(this.mark, this.scratch);
  private hasScratch = false;
  private leader: number | undefined;

  readonly end = atTheLatest(() => {
    this.kill();
    this.closeLent();
    this.hangUp();
    if (this.hasScratch) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    this.guard.dismiss();
  });

  /** Writes a temporary file, and gives its path. */
  write(name: string, text: string): string {
    const path = this.pathOf(name);
    at(tmpdir(), () => writeFileSync(path, text));
    return path;
  }

  /**
   * Starts the command in a folder, reading the file at `input`.
   * Node's own 'pipe' is a socket, where /dev/stdin and its like do not open. The outputs are
   * FIFOs, since a file would lose its text at each `> /dev/stdout`.
   */
  start(command: readonly string[], folder: string, input: string): Started {
    const stdin = at(input, () => this.lend(input, constants.O_RDONLY));
    const [out, err] = this.fifos('stdout', 'stderr').map((path) => this.readFrom(path));
    const child = this.spawn(command, folder, [stdin, out?.lent ?? 'pipe', err?.lent ?? 'pipe']);
    const [stdout, stderr] = [out?.ours ?? child.stdout!, err?.ours ?? child.stderr!];
    this.streams.add(stdout).add(stderr);
    return { child, stdout, stderr };
  }

  /** Starts the command in a folder, to be written to as it runs. It shares our standard error. */
  connect(command: readonly string[], folder: string): Connected {
    const [inPath, outPath] = this.fifos('stdin', 'stdout');
    const input = inPath === undefined ? undefined : this.writeTo(inPath);
    const output = outPath === undefined ? undefined : this.readFrom(outPath);
    const child = this.spawn(command, folder, [input?.lent ?? 'pipe', output?.lent ?? 'pipe', 2]);
    const [stdin, stdout] = [input?.ours ?? child.stdin!, output?.ours ?? child.stdout!];
    this.streams.add(stdin).add(stdout);
    return { child, stdin, stdout };
  }

  /** Kills the process and its children. What they printed can still be read. */
  kill(): void {
    if (this.leader) killFamily(this.leader, this.mark);
    this.leader = undefined;
  }

  /** Stops reading, for a child that got away may keep the outputs open. */
  hangUp(): void {
    for (const stream of this.streams) stream.destroy();
  }

  private pathOf(name: string): string {
    if (!this.hasScratch) at(tmpdir(), () => mkdirSync(this.scratch, { mode: 0o700 }));
    this.hasScratch = true;
    return join(this.scratch, name);
  }

  private spawn(
    [program = '', ...args]: readonly string[],
    folder: string,
    stdio: StdioOptions,
  ): ChildProcess {
    if (!at(folder, () => statSync(folder)).isDirectory())
      throw new Error(`${folder} is not a folder`);
    const env = { ...process.env, [MARK]: this.mark };
    const child = at(program, () =>
      spawn(program, args, { cwd: folder, env, stdio, detached: !IS_WINDOWS }),
    );
    this.leader = child.pid;
    if (child.pid) this.guard.watch(child.pid);
    this.closeLent();
    return child;
  }

  /** Makes FIFOs of these names, and gives their paths; none on Windows. */
  private fifos(...names: string[]): string[] {
    if (IS_WINDOWS) return [];
    const paths = names.map((name) => this.pathOf(name));
    at('mkfifo', () => execFileSync('mkfifo', paths, { stdio: ['ignore', 'ignore', 'pipe'] }));
    return paths;
  }

  private readFrom(fifo: string): { ours: Readable; lent: number } {
    // The reader comes first and does not wait, or each end would wait for the other.
    const fd = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    const ours = new Socket({ fd, writable: false });
    this.streams.add(ours);
    return { ours, lent: this.lend(fifo, constants.O_WRONLY) };
  }

  private writeTo(fifo: string): { ours: Writable; lent: number } {
    // A reader that does not wait lets the writer open, which lets the child's reader open.
    this.lend(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    const ours = new Socket({ fd: openSync(fifo, constants.O_WRONLY), readable: false });
    this.streams.add(ours);
    return { ours, lent: this.lend(fifo, constants.O_RDONLY) };
  }

  private lend(path: string, flags: number): number {
    const fd = openSync(path, flags);
    this.lent.push(fd);
    return fd;
  }

  private closeLent(): void {
    for (const fd of this.lent.splice(0)) closeSync(fd);
  }
}
