import type { ArenaView, BotAnswer, Contestant } from '@arbitro/domain-uno/arena';
import { DEFAULT_TIMEOUT_MS, timeoutFailure, withTimeLimit } from './time-limit.js';
import type { BotOptions } from './time-limit.js';

/** A `Bot` that may also answer with a promise. */
export type AsyncBot = (view: ArenaView) => string | undefined | Promise<string | undefined>;

/**
 * Lets a function play in the arena. It runs in this process, so it is the fastest kind of bot.
 * It cannot be stopped if it loops for ever: use `ModuleBot` for code that might.
 */
export class FunctionBot implements Contestant {
  readonly name: string;
  private readonly timeoutMs: number;

  constructor(
    private readonly bot: AsyncBot,
    { name = bot.name || 'function', timeoutMs = DEFAULT_TIMEOUT_MS }: BotOptions = {},
  ) {
    this.name = name;
    this.timeoutMs = timeoutMs;
  }

  async ask(view: ArenaView): Promise<BotAnswer> {
    const start = performance.now();
    const answer = await withTimeLimit(this.timeoutMs, this.callBot(view));
    // A function that blocks the thread also blocks the timer, so the time is checked here too.
    const isLate = performance.now() - start > this.timeoutMs;
    return isLate ? timeoutFailure(this.timeoutMs) : answer;
  }

  private async callBot(view: ArenaView): Promise<BotAnswer> {
    try {
      const result: unknown = await this.bot(view);
      if (!result) return { action: undefined };
      // A result that is not text becomes JSON, so that the report can show it to the bot's author.
      return { action: typeof result === 'string' ? result : JSON.stringify(result) };
    } catch (error) {
      return { failure: 'crash', message: `threw ${String(error)}` };
    }
  }
}
