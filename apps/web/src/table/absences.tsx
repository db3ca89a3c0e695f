// Handing a seat to a bot, and taking it back.
import type { VNode } from 'preact';
import { useSeconds } from './use-seconds.js';
import type { Sitting } from './use-table.js';

/** The countdown shows once a wait has become long. */
const SHOWN_SECONDS = 50;

/** What can be done about a person who keeps the table waiting, and when. */
export function HandOver({
  table: { handOver, you, clock, status, stopped },
  heardAt,
  ask,
}: Sitting): VNode | null {
  const isOther = you && handOver && handOver.name !== you.name && !stopped;
  const seconds = useSeconds(isOther ? handOver.in : undefined, heardAt);
  if (seconds === undefined) return null;
  const { name } = handOver!;
  if (seconds === 0)
    return (
      <button type="button" class="primary absence" onClick={() => ask('hand-over', { name })}>
        Let a bot play for <bdi>{name}</bdi>
      </button>
    );
  // A host who is there restarts the minute, and a clock may end the wait sooner.
  const isSooner = status === 'waiting' || (clock?.in ?? Infinity) < handOver!.in;
  if (seconds > SHOWN_SECONDS || isSooner) return null;
  return <small class="absence">Gone away? In {seconds} s you can let a bot take over.</small>;
}

export function TakeBack({ ask }: Sitting): VNode {
  return (
    <button type="button" class="primary absence" onClick={() => ask('take-back')}>
      Take my seat back
    </button>
  );
}
