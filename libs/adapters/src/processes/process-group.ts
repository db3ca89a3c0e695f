import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { statSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { withIoError } from '../text/io-error.js';
import { runAtExit } from './at-exit.js';
import { ChildStreams } from './child-streams.js';
import { GROUP_ID_VARIABLE, killGroup } from './kill-group.js';
import { TemporaryFolder } from './temporary-folder.js';
import { startWatchdog } from './watchdog.js';

const IS_WINDOWS = process.platform === 'win32';
const OUR_STANDARD_ERROR = 2;

/** The file descriptor from which a process of `startWithChannel` reads what we write. */
export const CHANNEL_INPUT = 3;
/** The file descriptor to which that process writes for us. */
export const CHANNEL_OUTPUT = 4;

/** A running process that reads all of its input from a file. */
export interface BatchProcess {
  readonly child: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/** A running process that we write to while it runs. */
export interface InteractiveProcess {
  readonly child: ChildProcess;
  readonly input: Writable;
  readonly output: Readable;
}

/**
 * Runs one command of a user, such as a bot or a program that is being graded, in a process group
 * of its own. The command, every process that it starts and its temporary files are all removed
 * when `end` is called. If our own process ends first, they are removed then.
 */
export class ProcessGroup {
  private readonly id = crypto.randomUUID();
  private readonly temporaryFolder = new TemporaryFolder(`arbitro-case-${this.id}`);
  private readonly streams = new ChildStreams(this.temporaryFolder);
  private readonly watchdog = startWatchdog(this.id, this.temporaryFolder.path);
  private readonly cancelCleanUpAtExit = runAtExit(() => this.cleanUp());
  /** The id of the process that we started. It is undefined before the start and after the kill. */
  private leaderPid: number | undefined;

  /** Writes a temporary file, and returns its path. */
  writeTemporaryFile(name: string, text: string): string {
    return this.temporaryFolder.writeFile(name, text);
  }

  /** Starts the command in `folder`, with the file at `inputPath` as its standard input. */
  startBatch(command: readonly string[], folder: string, inputPath: string): BatchProcess {
    const { streams } = this;
    const input = streams.openInputFile(inputPath);
    if (IS_WINDOWS) {
      const child = this.spawn(command, folder, [input, 'pipe', 'pipe']);
      return { child, stdout: streams.track(child.stdout!), stderr: streams.track(child.stderr!) };
    }
    streams.createFifos('stdout', 'stderr');
    const stdout = streams.openOutputFifo('stdout');
    const stderr = streams.openOutputFifo('stderr');
    const child = this.spawn(command, folder, [input, stdout.childEnd, stderr.childEnd]);
    return { child, stdout: stdout.ourEnd, stderr: stderr.ourEnd };
  }

  /**
   * Starts the command in `folder`, with a stream to write its input to. It shares our standard
   * error.
   */
  startInteractive(command: readonly string[], folder: string): InteractiveProcess {
    const { streams } = this;
    if (IS_WINDOWS) {
      const child = this.spawn(command, folder, ['pipe', 'pipe', OUR_STANDARD_ERROR]);
      return { child, input: streams.track(child.stdin!), output: streams.track(child.stdout!) };
    }
    streams.createFifos('stdin', 'stdout');
    const stdin = streams.openInputFifo('stdin');
    const stdout = streams.openOutputFifo('stdout');
    const child = this.spawn(command, folder, [
      stdin.childEnd,
      stdout.childEnd,
      OUR_STANDARD_ERROR,
    ]);
    return { child, input: stdin.ourEnd, output: stdout.ourEnd };
  }

  /**
   * Starts the command in `folder`, and talks to it through two extra file descriptors, which its
   * own child processes do not inherit. Whatever any of them prints goes to our standard error.
   * Its standard input stays open, but receives nothing.
   */
  startWithChannel(command: readonly string[], folder: string): InteractiveProcess {
    const { streams } = this;
    const stdio: StdioOptions = ['pipe', OUR_STANDARD_ERROR, OUR_STANDARD_ERROR, 'pipe', 'pipe'];
    const child = this.spawn(command, folder, stdio);
    streams.track(child.stdin!);
    return {
      child,
      input: streams.track(child.stdio[CHANNEL_INPUT] as Writable),
      output: streams.track(child.stdio[CHANNEL_OUTPUT] as Readable),
    };
  }

  /** Kills the command and the processes that it started. What they printed can still be read. */
  kill(): void {
    if (this.leaderPid) killGroup(this.leaderPid, this.id);
    this.leaderPid = undefined;
  }

  /**
   * Closes our streams. A process that escaped the kill could otherwise keep them open for ever.
   */
  closeStreams(): void {
    this.streams.closeOurEnds();
  }

  /** Kills the processes, closes the streams and deletes the temporary files. */
  end(): void {
    this.cleanUp();
    this.cancelCleanUpAtExit();
  }

  private cleanUp(): void {
    this.kill();
    this.streams.closeChildEnds();
    this.streams.closeOurEnds();
    this.temporaryFolder.remove();
    this.watchdog.stop();
  }

  private spawn(command: readonly string[], folder: string, stdio: StdioOptions): ChildProcess {
    const [program = '', ...args] = command;
    const isFolder = withIoError(folder, () => statSync(folder)).isDirectory();
    if (!isFolder) throw new Error(`${folder} is not a folder`);

    const env = { ...process.env, [GROUP_ID_VARIABLE]: this.id };
    // `detached` makes the child the leader of a new process group. Windows has no such groups.
    const child = withIoError(program, () =>
      spawn(program, args, { cwd: folder, env, stdio, detached: !IS_WINDOWS }),
    );
    this.leaderPid = child.pid;
    if (child.pid) this.watchdog.watch(child.pid);
    this.streams.closeChildEnds();
    return child;
  }
}
