import type { VNode } from 'preact';
import { NameField } from './name-field.js';
import { usableName } from './player-name.js';
import type { SessionProps } from './use-table-session.js';

/** Takes a seat before the first deal. After it, the form asks for a place in the queue. */
export function JoinForm({ session }: SessionProps): VNode {
  function onSubmit(event: Event): void {
    event.preventDefault();
    session.join(usableName(session.typedName));
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <NameField name={session.typedName} onInput={session.setTypedName} />
      <button class="primary wide">
        {session.table.status === 'waiting' ? 'Take a seat' : 'Ask for a seat'}
      </button>
    </form>
  );
}

export function RemovalNotice({ session }: SessionProps): VNode | null {
  if (!session.wasRemoved) return null;
  return (
    <p role="alert" class="tip">
      The host has removed you from this table. You can still watch.
    </p>
  );
}
