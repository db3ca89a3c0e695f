import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { CardFace } from '../card.js';
import { plural } from '../words.js';
import type { Sitting } from './use-table.js';

const NEWS_SHOWN = 4;

/** The others, in their seats' order from the one after yours. */
function Others({ table: { players, you, turn }, act }: Sitting): VNode {
  const seat = players.findIndex(({ name }) => name === you?.name);
  const others = [...players.slice(seat + 1), ...players.slice(0, Math.max(seat, 0))];
  return (
    <ol class="others" aria-label="The other players">
      {others.map(({ name, bot, cards, points, called }) => (
        <li key={name} aria-current={name === turn}>
          <bdi title={name}>{name}</bdi>
          <b>
            {plural(cards, 'card')} {called && <em>UNO</em>}
          </b>
          <small>
            {points} pts{bot && ' · bot'}
          </small>
          {you?.choices?.map(
            ({ kind, player, action }) =>
              kind === 'caught' &&
              player === name && (
                <button type="button" class="catch" key={action} onClick={() => act(action)}>
                  Catch <bdi>{name}</bdi>!
                </button>
              ),
          )}
        </li>
      ))}
    </ol>
  );
}

export function News({ news }: Pick<RoomView, 'news'>): VNode {
  return (
    <div class="news" role="log" aria-label="What happened">
      {news.slice(-NEWS_SHOWN).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** What everyone at the table sees. */
export function Felt(sitting: Sitting): VNode {
  const { top, direction, news } = sitting.table;
  return (
    <div class="felt live">
      <Others {...sitting} />
      <div class="pile" role="group" aria-label="The top card">
        <CardFace key={top} card={top!} />
        <span>{direction === 1 ? 'In order →' : '← Reversed'}</span>
      </div>
      <News news={news} />
    </div>
  );
}
