import type { News, RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural } from '../text.js';
import { Avatar } from './avatar.js';
import { choicesOf } from './choices.js';
import { Clock } from './clock.js';
import { remarkFor } from './news.js';
import type { Sitting } from './use-table.js';

const MOST_BACKS = 9;

function Backs({ cards }: Pick<RoomView['players'][number], 'cards'>): VNode {
  const count = Math.min(cards, MOST_BACKS);
  return (
    <span class="fan" aria-hidden="true">
      {Array.from({ length: count }, (_, i) => (
        <i style={{ '--at': i - (count - 1) / 2 }} />
      ))}
    </span>
  );
}

interface Props {
  sitting: Sitting;
  seat: number;
  shortName: string;
  news: readonly News[];
}

/** A player at the table. A rival's seat is also the button to catch them, or to swap with them. */
export function Seat({ sitting, seat, shortName, news }: Props): VNode {
  const { table, act } = sitting;
  const { name, bot, cards, points, called } = table.players[seat]!;
  const isYou = name === table.you?.name;
  const isTurn = name === table.turn;
  const remark = remarkFor(name, news);
  const catching = choicesOf(table, 'caught').find(({ player }) => player === name);
  const swap = choicesOf(table, 'swap').find(({ other }) => other === name);
  return (
    <div class={isYou ? 'seat you' : 'seat'} data-seat={seat} data-turn={isTurn}>
      <span class="visually-hidden">
        {name}
        {isYou ? ', you' : bot && ', a bot'}, {plural(cards, 'card')}, {plural(points, 'point')}
        {called && ', has called UNO'}
        {isTurn && ', to move'}
      </span>
      <Avatar seat={seat} bot={bot} />
      {!isYou && <Backs cards={cards} />}
      {!isYou && (
        <b class="held" aria-hidden="true" data-few={cards === 1}>
          {cards}
        </b>
      )}
      <span class="who" aria-hidden="true" title={name}>
        {/* A word joiner keeps the line from breaking there. */}
        <bdi>{shortName.replace('…', '…\u2060')}</bdi>
        {isYou && ' (you)'}
      </span>
      <small aria-hidden="true">{points} pts</small>
      {isTurn && !isYou && <Clock {...sitting} />}
      {called && <em aria-hidden="true">UNO!</em>}
      {remark && !catching && !swap && (
        <span class="remark" aria-hidden="true" key={news.at(-1)!.id} data-bad={remark.isBad}>
          {remark.words}
        </span>
      )}
      {swap && (
        <button
          type="button"
          class="swap"
          aria-label={`Swap with ${name}, ${plural(cards, 'card')}`}
          onClick={() => act(swap)}
        >
          <span>Swap</span>
        </button>
      )}
      {catching && (
        <button
          type="button"
          class="catch"
          aria-label={`Catch ${name}`}
          onClick={() => act(catching)}
        >
          <span>Catch!</span>
        </button>
      )}
    </div>
  );
}
