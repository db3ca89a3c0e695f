import { nameAt } from '../game/table.js';
import { awaitedSeat, type Match } from './match.js';
import { actionsOf } from './requests.js';
import { viewSeat, type MatchView, type OwnView } from './view.js';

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
}

/**
 * The next action of any bot at the table; undefined if the dealer waits for a person. Bots that
 * could act out of turn are asked first. One that owes an action and gives none takes its first.
 */
export function nextBotAction(
  match: Match,
  botOf: (player: string) => Bot | undefined,
): BotAction | undefined {
  const awaited = awaitedSeat(match);
  if (awaited === null) return undefined;
  const { length } = match.table.players;
  for (let i = 1; i <= length; i++) {
    const seat: number = (awaited + i) % length;
    const player = nameAt(match.table, seat);
    const bot = botOf(player);
    const actions = bot ? actionsOf(match, seat) : [];
    if (actions.length === 0) continue;
    const action = bot!(viewSeat(match, seat, actions) as Parameters<Bot>[0]);
    if (action !== undefined && actions.includes(action)) return { player, action };
    if (seat === awaited) return { player, action: actions[0]! };
  }
  return undefined;
}
