import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../notice.js';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';
import { plural } from '../words.js';
import { NameField } from './name-field.js';
import { playerName } from './seats.js';
import type { Sitting } from './use-table.js';

function JoinForm({ join }: Sitting): VNode {
  const [name, setName] = useState(playerName.get);
  return (
    <form class="stack" onSubmit={(event) => (event.preventDefault(), join(name))}>
      <NameField name={name} onInput={setName} />
      <button class="primary wide">Take a seat</button>
    </form>
  );
}

/** The table before the deal. */
export function Lobby(sitting: Sitting): VNode {
  const { table, request, ask } = sitting;
  const { players, seats, host, you } = table;
  const isHost = you !== null && you.name === host;
  const isFull = players.length >= seats;
  return (
    <>
      <section class="panel">
        <h1>{you ? 'Your table' : 'Join this table'}</h1>
        {!you &&
          (isFull ? (
            <p class="tip">Every seat is taken, but you may watch.</p>
          ) : (
            <JoinForm {...sitting} />
          ))}
        {isHost && (
          <div class="actions">
            <button
              type="button"
              class="primary"
              aria-disabled={players.length < 2}
              onClick={() => ask('deal')}
            >
              Deal
            </button>
            <button type="button" disabled={isFull} onClick={() => ask('bots')}>
              Add a bot
            </button>
          </div>
        )}
        <Notice text={request.error} />
        <p role="status" class="muted">
          {players.length} of {seats} seats taken.{' '}
          {isHost
            ? 'Deal when everyone is here.'
            : host && (
                <>
                  Waiting for <bdi>{host}</bdi> to deal.
                </>
              )}
        </p>
        <ul class="seats" aria-label="Seats">
          {players.map(({ name, bot }) => (
            <li key={name}>
              <span>
                <bdi>{name}</bdi>{' '}
                <small>
                  {[name === you?.name && 'you', name === host && 'host', bot && 'bot']
                    .filter(Boolean)
                    .join(', ')}
                </small>
              </span>
              {isHost && name !== host && (
                <button
                  type="button"
                  aria-label={`Remove ${name}`}
                  onClick={() => ask('remove', { name })}
                >
                  Remove
                </button>
              )}
            </li>
          ))}
        </ul>
        <small>
          To {plural(table.points, 'point')}, with {table.rules.join(', ')}.
        </small>
      </section>
      {you && (
        <section class="panel">
          <h2>Invite friends</h2>
          <ShareLink href={hrefOf({ screen: 'table', id: table.id })} label="Link to the table" />
        </section>
      )}
    </>
  );
}
