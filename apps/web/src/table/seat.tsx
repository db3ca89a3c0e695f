import type { News } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural } from '../text.js';
import { Avatar } from './avatar.js';
import { MoveClock } from './move-clock.js';
import { seatBadgeFor } from './seat-badge.js';
import { choicesOf } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';

const MAX_FAN_CARDS = 9;

/** This invisible character keeps a line from breaking at its place. */
const WORD_JOINER = '\u2060';

/** Draws a rival's hand as a fan of card backs. */
function CardFan({ cards }: { cards: number }): VNode {
  const count = Math.min(cards, MAX_FAN_CARDS);
  const middle = (count - 1) / 2;
  return (
    <span class="card-fan" aria-hidden="true">
      {Array.from({ length: count }, (_, i) => (
        <i style={{ '--offset-from-middle': i - middle }} />
      ))}
    </span>
  );
}

interface Props extends SessionProps {
  seat: number;
  shortName: string;
  latestNews: readonly News[];
}

/**
 * One player at the table. A rival's seat is also the button to catch them or to swap with them.
 */
export function Seat({ session, seat, shortName, latestNews }: Props): VNode {
  const { table, sendAction } = session;
  const { name, bot, cards, points, called } = table.players[seat]!;
  const isYou = name === table.you?.name;
  const hasTurn = name === table.turn;
  const catchChoice = choicesOf(table, 'caught').find(({ player }) => player === name);
  const swapChoice = choicesOf(table, 'swap').find(({ other }) => other === name);
  // The label of a button takes the place of the badge.
  const badge = catchChoice || swapChoice ? undefined : seatBadgeFor(name, latestNews);
  return (
    <div class={isYou ? 'seat you' : 'seat'} data-seat={seat} data-turn={hasTurn}>
      <span class="visually-hidden">
        {name}
        {isYou && ', you'}
        {!isYou && bot && ', a bot'}, {plural(cards, 'card')}, {plural(points, 'point')}
        {called && ', has called UNO'}
        {hasTurn && ', to move'}
      </span>
      <Avatar seat={seat} isBot={bot} />
      {!isYou && <CardFan cards={cards} />}
      {!isYou && (
        <b class="card-count" aria-hidden="true" data-last-card={cards === 1}>
          {cards}
        </b>
      )}
      <span class="seat-name" aria-hidden="true" title={name}>
        <bdi>{shortName.replace('…', `…${WORD_JOINER}`)}</bdi>
        {isYou && ' (you)'}
      </span>
      <small aria-hidden="true">{points} pts</small>
      {hasTurn && !isYou && <MoveClock session={session} />}
      {called && <em aria-hidden="true">UNO!</em>}
      {badge && (
        <span
          class="seat-badge"
          aria-hidden="true"
          key={latestNews.at(-1)!.id}
          data-bad={badge.isBad}
        >
          {badge.text}
        </span>
      )}
      {swapChoice && (
        <button
          type="button"
          class="swap"
          aria-label={`Swap with ${name}, ${plural(cards, 'card')}`}
          onClick={() => sendAction(swapChoice)}
        >
          <span>Swap</span>
        </button>
      )}
      {catchChoice && (
        <button
          type="button"
          class="catch"
          aria-label={`Catch ${name}`}
          onClick={() => sendAction(catchChoice)}
        >
          <span>Catch!</span>
        </button>
      )}
    </div>
  );
}
