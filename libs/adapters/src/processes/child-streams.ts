import { execFileSync } from 'node:child_process';
import { closeSync, constants, fchmodSync, openSync, unlinkSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { withIoError } from '../text/io-error.js';
import type { TemporaryFolder } from './temporary-folder.js';

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

/** The two ends of a FIFO: a stream for us, and a file descriptor to pass to the child. */
interface FifoEnds<Stream> {
  readonly ourEnd: Stream;
  readonly childEnd: number;
}

/**
 * Opens and closes the standard streams of one child process.
 *
 * The streams are FIFOs (named pipes), because many programs open `/dev/stdin` or `/dev/stdout` by
 * name. That fails on Node's own 'pipe', which is really a socket. A plain file is no good for
 * output either: each `> /dev/stdout` would empty it. Windows has no FIFOs, and uses 'pipe'.
 */
export class ChildStreams {
  private readonly ourEnds: (Readable | Writable)[] = [];
  private readonly childEnds: number[] = [];

  constructor(private readonly folder: TemporaryFolder) {}

  /** Opens a file for the child to read, and returns the file descriptor. */
  openInputFile(path: string): number {
    return withIoError(path, () => this.openChildEnd(path, O_RDONLY));
  }

  createFifos(...names: string[]): void {
    const paths = names.map((name) => this.folder.pathOf(name));
    withIoError('mkfifo', () =>
      execFileSync('mkfifo', ['-m', '600', ...paths], { stdio: ['ignore', 'ignore', 'pipe'] }),
    );
  }

  /** Opens a FIFO that the child writes and we read. */
  openOutputFifo(name: string): FifoEnds<Readable> {
    const path = this.folder.pathOf(name);
    // Opening one end of a FIFO blocks until the other end is open, except for a non-blocking
    // reader.
    const fd = openSync(path, O_RDONLY | O_NONBLOCK);
    const ourEnd = this.track(new Socket({ fd, writable: false }));
    return { ourEnd, childEnd: this.handOverFifo(path, O_WRONLY) };
  }

  /** Opens a FIFO that we write and the child reads. */
  openInputFifo(name: string): FifoEnds<Writable> {
    const path = this.folder.pathOf(name);
    // The child needs a blocking reader, which can only be opened once there is a writer. And the
    // writer can only be opened once there is a reader. So a spare, non-blocking reader goes first.
    this.openChildEnd(path, O_RDONLY | O_NONBLOCK);
    const ourEnd = this.track(new Socket({ fd: openSync(path, O_WRONLY), readable: false }));
    return { ourEnd, childEnd: this.handOverFifo(path, O_RDONLY) };
  }

  /** Remembers a stream, so that `closeOurEnds` closes it. */
  track<Stream extends Readable | Writable>(stream: Stream): Stream {
    this.ourEnds.push(stream);
    return stream;
  }

  closeOurEnds(): void {
    for (const stream of this.ourEnds) stream.destroy();
  }

  /**
   * Closes our copies of the child's file descriptors. A child that has started has its own copies.
   */
  closeChildEnds(): void {
    for (const fd of this.childEnds.splice(0)) closeSync(fd);
  }

  /**
   * Opens the child's end of a FIFO. A child that runs as another user needs permission to open it
   * again as `/dev/stdout`. The FIFO's name is removed first, so that nobody else can find it.
   */
  private handOverFifo(path: string, flags: number): number {
    const fd = this.openChildEnd(path, flags);
    unlinkSync(path);
    fchmodSync(fd, 0o666);
    return fd;
  }

  private openChildEnd(path: string, flags: number): number {
    const fd = openSync(path, flags);
    this.childEnds.push(fd);
    return fd;
  }
}
