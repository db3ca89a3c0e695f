import type { ArenaView, BotAnswer, Contestant } from '@arbitro/domain-uno/arena';
import { IoError } from '../text/io-error.js';
import { Conversation } from './conversation.js';
import { USUAL_TIMEOUT_MS, type BotOptions } from './time-limit.js';

const SHELL = process.platform === 'win32' ? ['cmd.exe', '/d', '/c'] : ['/bin/sh', '-c'];

/** What a shell's own exit statuses mean. */
const NOT_STARTED = new Map([
  [126, 'the shell may not run this command'],
  [127, 'the shell found no such command'],
]);

/**
 * A command line as a bot of the arena. The shell starts it at the first question, in no sandbox,
 * and it runs until `close`. It reads a line of JSON, and writes a line.
 */
export class ProcessBot implements Contestant {
  readonly name: string;
  private readonly timeoutMs: number;
  private conversation: Conversation | undefined;
  private hasAnswered = false;

  constructor(
    private readonly commandLine: string,
    { name = commandLine, timeoutMs = USUAL_TIMEOUT_MS }: BotOptions = {},
  ) {
    this.name = name;
    this.timeoutMs = timeoutMs;
  }

  async ask(view: ArenaView): Promise<BotAnswer> {
    this.conversation ??= new Conversation([...SHELL, this.commandLine]);
    const heard = await this.conversation.ask(JSON.stringify(view), this.timeoutMs);
    if ('line' in heard) {
      this.hasAnswered = true;
      return { action: heard.line.trim() || undefined };
    }
    const { failure, message, status } = heard;
    const cause = !this.hasAnswered && NOT_STARTED.get(status!);
    if (cause) throw new IoError(this.commandLine, cause);
    return { failure, message: failure === 'late' ? message + this.whyLate(view) : message };
  }

  /** Ends the command, and all that it has started. */
  close(): void {
    this.conversation?.end();
  }

  /** The two slips that most first bots make. */
  private whyLate({ turn, you }: ArenaView): string {
    if (!this.hasAnswered) return '; does it flush each line?';
    return turn === you.name ? '' : '; out of turn, an empty line is the answer for no action';
  }
}
