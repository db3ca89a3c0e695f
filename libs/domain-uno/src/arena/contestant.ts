import type { Bot } from '../dealer/next-bot-action.js';
import type { GameEvent } from '../game/events.js';

/** What a bot of the arena is asked: its view, and what it has seen happen since it was last asked. */
export type ArenaView = Parameters<Bot>[0] & { readonly events: readonly GameEvent[] };

/** What a bot said; or why it said nothing, in words that follow its name. */
export type BotAnswer =
  | { readonly action: string | undefined }
  | { readonly failure: 'late' | 'crash' | 'flood'; readonly message: string };

/** Port: a bot of the arena. It is asked one thing at a time. */
export interface Contestant {
  /** As the report calls it. */
  readonly name: string;
  /** Settles in bounded time. It rejects only if the bot cannot be started, which ends the run. */
  ask(view: ArenaView): Promise<BotAnswer>;
}
