import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { areYouHost } from './table-queries.js';

/** Lets the host end the match for everyone. It asks for confirmation first. */
export function EndMatchButton({ table, onEnd }: { table: RoomView; onEnd(): void }): VNode | null {
  const [isConfirming, setIsConfirming] = useState(false);
  if (!areYouHost(table)) return null;
  return (
    <>
      <button
        type="button"
        aria-expanded={isConfirming}
        onClick={() => setIsConfirming(!isConfirming)}
      >
        {isConfirming ? 'No, play on' : 'End the match'}
      </button>
      {isConfirming && (
        <button type="button" class="danger" onClick={onEnd}>
          End it for everyone: the leader wins
        </button>
      )}
    </>
  );
}
