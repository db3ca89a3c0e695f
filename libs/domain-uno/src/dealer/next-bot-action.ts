import type { Catalogue } from '../game/rules/catalogue.js';
import { nameAt } from '../game/position-queries.js';
import { findDeadEnd } from './dead-end.js';
import { choicesOutOfTurn } from './legal-choices.js';
import type { Match } from './match.js';
import { viewForSeat, type MatchView, type OwnView } from './view.js';
import { awaitedSeat } from './awaited-seat.js';

/**
 * Chooses one of `you.actions`, from a view alone, so it cannot cheat. It is asked out of turn too,
 * whenever it could call, catch or jump in, and may then give undefined.
 */
export type Bot = (view: MatchView & { readonly you: OwnView }) => string | undefined;

/** Bots play no round beyond this many lines of log, which is many times what a long one takes. */
export const MAX_ROUND_LINES = 10_000;

/** What a bot has chosen to do. */
export interface BotAction {
  readonly player: string;
  readonly action: string;
  /** Set where the bot owed an action and gave no legal one, so that this is its first instead. */
  readonly isFallback?: true;
}

/** Bots that could act out of turn are asked first. One that owes an action and gives none takes its first. */
export function nextBotActionWith(
  catalogue: Catalogue,
  match: Match,
  botOf: (player: string) => Bot | undefined,
): BotAction | undefined {
  const rules = catalogue.rulebookOf(match.table.rules);
  const awaited = awaitedSeat(match, rules);
  if (awaited === null) return undefined;
  const deadEnd = findDeadEnd(match, rules);
  if (deadEnd) throw deadEnd;
  const { length } = match.table.players;
  for (let i = 1; i <= length; i++) {
    const seat: number = (awaited + i) % length;
    const player = nameAt(match.table, seat);
    const bot = botOf(player);
    if (!bot || (seat !== awaited && choicesOutOfTurn(match, seat, rules).length === 0)) continue;
    const view = viewForSeat(match, seat, rules) as Parameters<Bot>[0];
    // A bot may take its answer out of the list.
    const actions = view.you.actions.slice();
    const action = bot(view);
    if (action !== undefined && actions.includes(action)) return { player, action };
    if (seat === awaited) return { player, action: actions[0]!, isFallback: true };
  }
  return undefined;
}
