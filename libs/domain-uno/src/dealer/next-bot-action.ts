import { nameAt } from '../game/position-queries.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { MatchView, OwnView } from './match-view.js';
import type { Match } from './match.js';
import { seatsToAsk, viewForBot } from './seats-to-ask.js';

/**
 * A bot returns one of `you.actions`. It sees only a player's view, so it cannot cheat. It is also
 * asked out of turn, whenever it could call, catch or jump in, and may then return undefined.
 */
export type Bot = (view: MatchView & { readonly you: OwnView }) => string | undefined;

/** Bots stop when a round has this many lines of log. Even a long round has far fewer. */
export const MAX_ROUND_LINES = 10_000;

/** What a bot has chosen to do. */
export interface BotAction {
  readonly player: string;
  readonly action: string;
  /** Set if the bot had to act and gave no legal action. `action` is then its first legal one. */
  readonly isFallback?: true;
}

export function nextBotActionWith(
  catalogue: Catalogue,
  match: Match,
  botOf: (player: string) => Bot | undefined,
): BotAction | undefined {
  const rules = catalogue.rulebookOf(match.table.rules);
  const bots = match.table.players.map((player) => botOf(player));
  for (const request of seatsToAsk(match, rules, (seat) => Boolean(bots[seat]))) {
    const { seat, isAwaited } = request;
    const player = nameAt(match.table, seat);
    const view = viewForBot(match, request, rules);
    // The list is copied first, because a bot may change its view.
    const legalActions = [...view.you.actions];
    const action = bots[seat]!(view);
    if (action !== undefined && legalActions.includes(action)) return { player, action };
    if (isAwaited) return { player, action: legalActions[0]!, isFallback: true };
  }
  return undefined;
}
