// A bot can take over the seat of a player who has gone away, and the player can take it back.
import type { VNode } from 'preact';
import { useSecondsLeft } from './use-seconds-left.js';
import type { SessionProps } from './use-table-session.js';

/** The wait lasts a minute. Its countdown is hidden at first, because most moves come quickly. */
const COUNTDOWN_FROM_SECONDS = 50;

/** Counts down while another player keeps the table waiting, then offers to give a bot the seat. */
export function HandOverOffer({ session }: SessionProps): VNode | null {
  const { handOver, you, clock, status, stopped } = session.table;
  const isWaitingForOther = you && handOver && handOver.name !== you.name && !stopped;
  const seconds = useSecondsLeft(isWaitingForOther ? handOver.in : undefined, session.receivedAt);
  if (!handOver || seconds === undefined) return null;

  const { name } = handOver;
  if (seconds === 0)
    return (
      <button
        type="button"
        class="primary hand-over"
        onClick={() => session.sendCommand('hand-over', { name })}
      >
        Let a bot play for <bdi>{name}</bdi>
      </button>
    );
  // A countdown would mislead in two cases. In the lobby, the minute starts again while the host
  // is there. In a round, the move clock may end the wait first.
  const isInLobby = status === 'waiting';
  const doesClockEndFirst = (clock?.in ?? Infinity) < handOver.in;
  if (seconds > COUNTDOWN_FROM_SECONDS || isInLobby || doesClockEndFirst) return null;
  return <small class="hand-over">Gone away? In {seconds} s you can let a bot take over.</small>;
}

export function TakeBackButton({ session }: SessionProps): VNode {
  return (
    <button
      type="button"
      class="primary hand-over"
      onClick={() => session.sendCommand('take-back')}
    >
      Take my seat back
    </button>
  );
}
