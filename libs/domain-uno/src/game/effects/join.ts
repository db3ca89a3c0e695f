import { NO_CARDS } from '../known-cards.js';
import type { EffectContext } from './effect-context.js';

/** Seats a new player after the last one, with no cards and no points. */
export function seatNewcomer({ table, events }: EffectContext, player: string): void {
  const { match } = table;
  table.players = [...table.players, player];
  table.hands.push(0);
  if (table.known.length > 0) table.known.push(NO_CARDS);
  table.match = {
    ...match,
    scores: [...match.scores, 0],
    newcomerCount: (match.newcomerCount ?? 0) + 1,
  };
  events?.push({ kind: 'joined', player });
}
