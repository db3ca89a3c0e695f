import type { Bot } from '../dealer/next-bot-action.js';
import type { GameEvent } from '../game/events.js';

/** What the arena sends to a bot: its view, and the public events since it was last asked. */
export type ArenaView = Parameters<Bot>[0] & { readonly events: readonly GameEvent[] };

/**
 * A bot's action, or the reason why it gave none: it was too slow (`late`), it failed (`crash`),
 * or it wrote too much or wrote binary data (`flood`).
 * `message` continues a sentence that begins with the bot's name.
 */
export type BotAnswer =
  | { readonly action: string | undefined }
  | { readonly failure: 'late' | 'crash' | 'flood'; readonly message: string };

/** Port: a team's bot in the arena. The arena waits for each answer before it asks again. */
export interface Contestant {
  /** The bot's name in the report. */
  readonly name: string;
  /**
   * Asks the bot for an action. The promise must settle within a time limit. It rejects only if the
   * bot cannot be started, and that ends the run.
   */
  ask(view: ArenaView): Promise<BotAnswer>;
}

/** An illegal or missing answer. It ends the round, and nobody wins that round. */
export interface Forfeit {
  readonly reason: 'illegal' | Extract<BotAnswer, { failure: string }>['failure'];
  /** What went wrong. It continues a sentence that begins with the bot's name. */
  readonly message: string;
  /** What the bot was sent. */
  readonly view: ArenaView;
  /** What the bot answered, or null if it gave no action. */
  readonly answer: string | null;
}
