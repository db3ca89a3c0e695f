import type { ArenaView, BotAnswer, Contestant } from '@arbitro/domain-uno/arena';
import { late, USUAL_TIMEOUT_MS, within, type BotOptions } from './time-limit.js';

/** A `Bot`, or one that answers later. */
export type AsyncBot = (view: ArenaView) => string | undefined | Promise<string | undefined>;

/**
 * A function as a bot of the arena, in this process, which is the quickest way. Nothing here can
 * stop a function that loops for ever; `ModuleBot` can.
 */
export class FunctionBot implements Contestant {
  readonly name: string;
  private readonly timeoutMs: number;

  constructor(
    private readonly bot: AsyncBot,
    { name = bot.name || 'function', timeoutMs = USUAL_TIMEOUT_MS }: BotOptions = {},
  ) {
    this.name = name;
    this.timeoutMs = timeoutMs;
  }

  async ask(view: ArenaView): Promise<BotAnswer> {
    const start = performance.now();
    const answer = await within(this.timeoutMs, this.answer(view));
    // A function that keeps the thread also keeps the timer from running.
    return performance.now() - start > this.timeoutMs ? late(this.timeoutMs) : answer;
  }

  private async answer(view: ArenaView): Promise<BotAnswer> {
    try {
      const said: unknown = (await this.bot(view)) || undefined;
      return { action: typeof said === 'string' ? said : JSON.stringify(said) };
    } catch (error) {
      return { failure: 'crash', message: `threw ${String(error)}` };
    }
  }
}
