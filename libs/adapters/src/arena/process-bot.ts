import type { ArenaView, BotAnswer, Contestant } from '@arbitro/domain-uno/arena';
import { IoError } from '../text/io-error.js';
import { LineClient, type FailedReply } from './line-client.js';
import { DEFAULT_TIMEOUT_MS, type BotOptions } from './time-limit.js';

const SHELL = process.platform === 'win32' ? ['cmd.exe', '/d', '/c'] : ['/bin/sh', '-c'];

/** The exit statuses with which a shell says that it could not start a command. */
const SHELL_ERRORS = new Map<number | null | undefined, string>([
  [126, 'the shell may not run this command'],
  [127, 'the shell found no such command'],
]);

interface ProcessBotOptions extends BotOptions {
  /**
   * If true, the run fails with an IoError when the command ends before its first answer, as it
   * does when the command cannot be started. By default, the bot only forfeits its rounds.
   */
  readonly rejectEarlyExit?: boolean;
}

/**
 * Lets a command line play in the arena. The shell starts it, without a sandbox, when it is first
 * asked for an action, and it runs until `close` is called. For each view, the command reads one
 * line of JSON and prints one line with its action.
 */
export class ProcessBot implements Contestant {
  readonly name: string;
  private readonly timeoutMs: number;
  private readonly rejectEarlyExit: boolean;
  private client: LineClient | undefined;

  constructor(
    private readonly commandLine: string,
    {
      name = commandLine,
      timeoutMs = DEFAULT_TIMEOUT_MS,
      rejectEarlyExit = false,
    }: ProcessBotOptions = {},
  ) {
    this.name = name;
    this.timeoutMs = timeoutMs;
    this.rejectEarlyExit = rejectEarlyExit;
  }

  /** Rejects with an IoError if the command cannot be started. */
  async ask(view: ArenaView): Promise<BotAnswer> {
    this.client ??= new LineClient((group) =>
      group.startInteractive([...SHELL, this.commandLine], '.'),
    );
    const reply = await this.client.request(JSON.stringify(view), this.timeoutMs);
    if ('line' in reply) return { action: reply.line.trim() || undefined };
    if (!this.client.hasReplied) this.throwIfNotStarted(reply);
    const { failure, message } = reply;
    const hint = failure === 'late' ? this.hintForLateAnswer(view) : '';
    return { failure, message: message + hint };
  }

  /** Ends the command, and every process that it has started. */
  close(): void {
    this.client?.close();
  }

  private throwIfNotStarted({ failure, message, exitStatus }: FailedReply): void {
    const shellError = SHELL_ERRORS.get(exitStatus);
    if (shellError) throw new IoError(this.commandLine, shellError);
    if (failure === 'crash' && this.rejectEarlyExit)
      throw new IoError(this.commandLine, `the command ${message} before its first answer`);
  }

  /** Points to the two mistakes that most often make a new bot miss its time limit. */
  private hintForLateAnswer({ turn, you }: ArenaView): string {
    if (!this.client?.hasReplied) return '; does it flush each line?';
    return turn === you.name ? '' : '; out of turn, an empty line is the answer for no action';
  }
}
