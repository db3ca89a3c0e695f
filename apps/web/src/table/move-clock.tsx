import type { VNode } from 'preact';
import { plural } from '../text.js';
import { isYourTurn } from './table-queries.js';
import { useSecondsLeft } from './use-seconds-left.js';
import type { TableSession } from './use-table-session.js';

const WARNING_SECONDS = 10;

interface Props {
  session: Pick<TableSession, 'table' | 'receivedAt'>;
}

/** Shows how many seconds the player in turn has left. It shows nothing if no clock is running. */
export function MoveClock({ session: { table, receivedAt } }: Props): VNode | null {
  const { clock } = table;
  const seconds = useSecondsLeft(clock?.in, receivedAt);
  if (!clock || seconds === undefined) return null;
  const isNearlyUp = seconds <= Math.min(WARNING_SECONDS, clock.seconds / 2);
  return (
    <>
      <span
        class="clock"
        role="timer"
        aria-label={`${plural(seconds, 'second')} left`}
        data-nearly-up={isNearlyUp}
        style={{ '--time-left': seconds / clock.seconds }}
      >
        {seconds}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {isNearlyUp && isYourTurn(table) && 'Your time is nearly up'}
      </span>
    </>
  );
}
