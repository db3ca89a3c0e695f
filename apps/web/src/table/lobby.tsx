import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';
import { BOT_LEVEL_OPTIONS, DEFAULT_BOT_LEVEL } from './bot-levels.js';
import { HandOverOffer, TakeBackButton } from './hand-over.js';
import { HowToPlayUno } from './how-to-play-uno.js';
import { JoinForm, RemovalNotice } from './join-form.js';
import { PlayerLabel } from './player-label.js';
import { areYouHost, isBotInYourSeat } from './table-queries.js';
import { TableRules } from './table-rules.js';
import type { SessionProps } from './use-table-session.js';

const MIN_PLAYERS = 2;

function HostControls({ session: { table, sendCommand } }: SessionProps): VNode {
  const [level, setLevel] = useState(table.level ?? DEFAULT_BOT_LEVEL);
  const playerCount = table.players.length;
  return (
    <div class="host-controls">
      <button
        type="button"
        class="primary"
        aria-disabled={playerCount < MIN_PLAYERS}
        onClick={() => sendCommand('deal')}
      >
        Deal
      </button>
      <button
        type="button"
        disabled={playerCount >= table.seats}
        onClick={() => sendCommand('bots', { level })}
      >
        Add a bot
      </button>
      <select
        aria-label="The next bot's level"
        value={level}
        onChange={(event) => setLevel(event.currentTarget.value)}
      >
        {BOT_LEVEL_OPTIONS.map(({ value, label }) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </div>
  );
}

function SeatList({ session: { table, sendCommand, leave } }: SessionProps): VNode {
  const yourName = table.you?.name;
  return (
    <ul class="seat-list" aria-label="Seats">
      {table.players.map(({ name }) => (
        <li key={name}>
          <PlayerLabel table={table} name={name} />
          {name === yourName && (
            <button type="button" aria-label="Leave the table" onClick={leave}>
              Leave
            </button>
          )}
          {name !== yourName && areYouHost(table) && (
            <button
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => sendCommand('remove', { name })}
            >
              Remove
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The table before the deal, where players take their seats. */
export function Lobby({ session }: SessionProps): VNode {
  const { table } = session;
  const { players, seats, host, you } = table;
  const isHost = areYouHost(table);
  const isFull = players.length >= seats;
  return (
    <div class="lobby">
      <section class="panel">
        <h1>{you ? 'Your table' : 'Join this table'}</h1>
        <RemovalNotice session={session} />
        {!you && isFull && <p class="tip">Every seat is taken, but you may watch.</p>}
        {!you && !isFull && <JoinForm session={session} />}
        {isHost && <HostControls session={session} />}
        {isBotInYourSeat(table) ? (
          <TakeBackButton session={session} />
        ) : (
          <HandOverOffer session={session} />
        )}
        <ErrorNotice text={session.error} />
        <p role="status" class="muted">
          {players.length} of {seats} seats taken. {isHost && 'Deal when everyone is here.'}
          {!isHost && host && (
            <>
              Waiting for <bdi>{host}</bdi> to deal.
            </>
          )}
        </p>
        <SeatList session={session} />
      </section>
      {you && (
        <section class="panel">
          <h2>Invite friends</h2>
          <ShareLink href={hrefOf({ screen: 'table', id: table.id })} label="Link to the table" />
        </section>
      )}
      <section class="panel">
        <h2>At this table</h2>
        <TableRules table={table} />
        <HowToPlayUno options={table} />
      </section>
    </div>
  );
}
