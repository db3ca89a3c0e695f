import type { RoomEvent, RoomView } from '@arbitro/domain-uno';
import { fallbackForUnknownEvent } from './events.js';

/** Cards that go from one place on the table to another. */
export type CardMovement =
  | { readonly kind: 'play'; readonly player: string }
  | { readonly kind: 'draw'; readonly to: string; readonly count: number }
  | { readonly kind: 'pass'; readonly from: string; readonly to: string; readonly count: number };

/** When a whole hand moves, this many cards stand for it. */
const CARDS_SHOWN = { deal: 3, swap: 3, rotation: 2 };

/** Says which cards an event moves. The movements of one event happen at the same time. */
export function cardMovementsOf(event: RoomEvent, table: RoomView): CardMovement[] {
  const names = table.players.map(({ name }) => name);
  switch (event.kind) {
    case 'played':
      return [{ kind: 'play', player: event.player }];
    case 'drew':
      return [{ kind: 'draw', to: event.player, count: event.count }];
    case 'dealt':
      return names.map((name) => ({ kind: 'draw', to: name, count: CARDS_SHOWN.deal }));
    case 'swapped':
      return [
        { kind: 'pass', from: event.player, to: event.other, count: CARDS_SHOWN.swap },
        { kind: 'pass', from: event.other, to: event.player, count: CARDS_SHOWN.swap },
      ];
    case 'rotated':
      return names.map((name, seat) => {
        const nextName = names.at((seat + table.direction) % names.length)!;
        return { kind: 'pass', from: name, to: nextName, count: CARDS_SHOWN.rotation };
      });
    case 'bot-took-seat':
    case 'bots-stopped':
    case 'called':
    case 'came-back':
    case 'caught':
    case 'challenged':
    case 'clock-ran-out':
    case 'ended':
    case 'gave-back':
    case 'joined':
    case 'left':
    case 'match-won':
    case 'passed':
    case 'passed-over':
    case 'penalty-waiting':
    case 'queued':
    case 'received':
    case 'reversed':
    case 'sat-down':
    case 'scored':
    case 'showed':
    case 'swap-owed':
    case 'turn':
    case 'won':
      return [];
  }
  return fallbackForUnknownEvent(event, []);
}
