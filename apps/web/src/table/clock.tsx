import type { VNode } from 'preact';
import { plural } from '../text.js';
import { useSeconds } from './use-seconds.js';
import type { Sitting } from './use-table.js';

const HURRY_SECONDS = 10;

/** The seconds left to whoever is to move. */
export function Clock({ table: { clock, turn, you }, heardAt }: Sitting): VNode | null {
  const seconds = useSeconds(clock?.in, heardAt);
  if (seconds === undefined) return null;
  const isLate = seconds <= Math.min(HURRY_SECONDS, clock!.seconds / 2);
  return (
    <>
      <span
        class="clock"
        role="timer"
        aria-label={`${plural(seconds, 'second')} left`}
        data-late={isLate}
        style={{ '--left': seconds / clock!.seconds }}
      >
        {seconds}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {isLate && turn === you?.name && 'Your time is nearly up'}
      </span>
    </>
  );
}
