import type { Card, Colour, Face, RoomEvent } from '@arbitro/domain-uno';

const COLOURS: Record<Colour, string> = {
  red: 'rosso',
  green: 'verde',
  blue: 'blu',
  yellow: 'giallo',
};
const FACES: Partial<Record<Face, string>> = { skip: 'salta', reverse: 'cambio', joker: 'jolly' };

const cardInItalian = ({ face, colour }: Card): string =>
  `${FACES[face] ?? face} ${COLOURS[colour]}`;

/**
 * Describes an event, or returns undefined if our channels need not hear of it. Every kind is
 * listed, so that the compiler asks for a decision when a later release adds one.
 */
export function inItalian(event: RoomEvent): string | undefined {
  switch (event.kind) {
    case 'sat-down':
      return `${event.player} si siede`;
    case 'dealt':
      return `La mano ${event.round} si apre con ${cardInItalian(event.card)}`;
    case 'played':
      return `${event.player} gioca ${cardInItalian(event.card)}`;
    case 'drew':
      return `${event.player} pesca ${event.count === 1 ? 'una carta' : `${event.count} carte`}`;
    case 'called':
      return `${event.player} dice UNO!`;
    case 'clock-ran-out':
      return `Tempo scaduto per ${event.player}`;
    case 'bot-took-seat':
      return `Un bot gioca per ${event.player}`;
    case 'scored':
      return `${event.player} vince la mano e ha ${event.total} punti`;
    case 'ended':
      return event.winner === null ? 'La partita finisce in parità' : undefined;
    case 'match-won':
      return `${event.player} vince la partita`;
    case 'bots-stopped':
    case 'came-back':
    case 'caught':
    case 'challenged':
    case 'gave-back':
    case 'joined':
    case 'queued':
    case 'left':
    case 'passed':
    case 'passed-over':
    case 'penalty-waiting':
    case 'received':
    case 'reversed':
    case 'rotated':
    case 'showed':
    case 'swap-owed':
    case 'swapped':
    case 'turn':
    case 'won':
      return undefined;
  }
}
