import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';
import { HandOver, TakeBack } from './absences.js';
import { NameField } from './name-field.js';
import { isAway } from './prompt.js';
import { playerName } from './seats.js';
import { Player } from './standings.js';
import { HowToPlay, LEVEL_CHOICES, Terms } from './terms.js';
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

function HostButtons({ table, ask }: Sitting): VNode {
  const [level, setLevel] = useState(table.level ?? 'house');
  const { length } = table.players;
  return (
    <div class="hosting">
      <button type="button" class="primary" aria-disabled={length < 2} onClick={() => ask('deal')}>
        Deal
      </button>
      <button type="button" disabled={length >= table.seats} onClick={() => ask('bots', { level })}>
        Add a bot
      </button>
      <select
        aria-label="The next bot's level"
        value={level}
        onChange={(event) => setLevel(event.currentTarget.value)}
      >
        {LEVEL_CHOICES.map(([value, title]) => (
          <option value={value}>{title}</option>
        ))}
      </select>
    </div>
  );
}

/** The table before the deal. */
export function Lobby(sitting: Sitting): VNode {
  const { table, error, ask } = sitting;
  const { players, seats, host, you } = table;
  const isHost = you !== null && you.name === host;
  return (
    <div class="lobby">
      <section class="panel">
        <h1>{you ? 'Your table' : 'Join this table'}</h1>
        {!you &&
          (players.length >= seats ? (
            <p class="tip">Every seat is taken, but you may watch.</p>
          ) : (
            <JoinForm {...sitting} />
          ))}
        {isHost && <HostButtons {...sitting} />}
        {isAway(table) ? <TakeBack {...sitting} /> : <HandOver {...sitting} />}
        <ErrorNotice text={error} />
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
          {players.map(({ name }) => (
            <li key={name}>
              <Player table={table} name={name} />
              {name === you?.name ? (
                <button type="button" aria-label="Leave the table" onClick={() => ask('leave')}>
                  Leave
                </button>
              ) : (
                isHost && (
                  <button
                    type="button"
                    aria-label={`Remove ${name}`}
                    onClick={() => ask('remove', { name })}
                  >
                    Remove
                  </button>
                )
              )}
            </li>
          ))}
        </ul>
      </section>
      {you && (
        <section class="panel">
          <h2>Invite friends</h2>
          <ShareLink href={hrefOf({ screen: 'table', id: table.id })} label="Link to the table" />
        </section>
      )}
      <section class="panel">
        <h2>At this table</h2>
        <Terms table={table} />
        <details>
          <summary>How to play</summary>
          <HowToPlay />
        </details>
      </section>
    </div>
  );
}
