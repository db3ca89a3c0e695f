// The care of somebody else's process. It knows nothing of what the process is for.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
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
import type { Readable } from 'node:stream';
import { IoError } from '../../text/index.js';
import { atTheLatest, killFamily, MARK, postGuard } from './leftovers.js';

const IS_WINDOWS = process.platform === 'win32';

export interface Started {
  readonly child: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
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
  private readonly outputs: Readable[] = [];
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
  start([program = '', ...args]: readonly string[], folder: string, input: string): Started {
    if (!at(folder, () => statSync(folder)).isDirectory())
      throw new Error(`${folder} is not a folder`);
    const stdin = at(input, () => this.lend(input, constants.O_RDONLY));
    const outputs = IS_WINDOWS ? (['pipe', 'pipe'] as const) : this.openFifos();
    const child = at(program, () =>
      spawn(program, args, {
        cwd: folder,
        env: { ...process.env, [MARK]: this.mark },
        stdio: [stdin, ...outputs],
        detached: !IS_WINDOWS,
      }),
    );
    this.leader = child.pid;
    if (child.pid) this.guard.watch(child.pid);
    this.closeLent();
    if (IS_WINDOWS) this.outputs.push(child.stdout!, child.stderr!);
    return { child, stdout: this.outputs[0]!, stderr: this.outputs[1]! };
  }

  /** Kills the process and its children. What they printed can still be read. */
  kill(): void {
    if (this.leader) killFamily(this.leader, this.mark);
    this.leader = undefined;
  }

  /** Stops reading, for a child that got away may keep the outputs open. */
  hangUp(): void {
    for (const output of this.outputs) output.destroy();
  }

  private pathOf(name: string): string {
    if (!this.hasScratch) at(tmpdir(), () => mkdirSync(this.scratch, { mode: 0o700 }));
    this.hasScratch = true;
    return join(this.scratch, name);
  }

  /** Gives the ends that the child writes to. */
  private openFifos(): number[] {
    const paths = [this.pathOf('stdout'), this.pathOf('stderr')];
    at('mkfifo', () => execFileSync('mkfifo', paths, { stdio: ['ignore', 'ignore', 'pipe'] }));
    return paths.map((path) => {
      // The reader comes first and does not wait, or each end would wait for the other.
      const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      this.outputs.push(new Socket({ fd, writable: false }));
      return this.lend(path, constants.O_WRONLY);
    });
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
