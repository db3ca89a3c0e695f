import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { plural } from '../text.js';
import type { Log } from './saved-logs.js';

function extentOf({ text }: Log): string {
  const lines = text.trim().split('\n');
  return `${plural(lines.length, 'line')}, to "${lines.at(-1)!.slice(0, 30)}"`;
}

interface Props {
  logs: readonly Log[];
  onLoad(log: Log): void;
  onDelete(log: Log): void;
}

export function EarlierLogs({ logs, onLoad, onDelete }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const [doomed, setDoomed] = useState<string>();
  const summary = useRef<HTMLElement>(null);
  function remove(log: Log): void {
    if (log.id !== doomed) return setDoomed(log.id);
    // The button that has the focus is about to go.
    summary.current!.focus({ preventScroll: true });
    onDelete(log);
  }
  return (
    <details class="earlier" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary ref={summary}>Earlier logs</summary>
      <ul>
        {isOpen &&
          logs.map((log) => (
            <li key={log.id}>
              <button type="button" onClick={() => onLoad(log)}>
                {log.name}
                {log.copyOf && ', before a cut'} <small>{extentOf(log)}</small>
              </button>
              <button
                type="button"
                class={log.id === doomed ? 'danger' : undefined}
                onClick={() => remove(log)}
                onBlur={() => setDoomed(undefined)}
              >
                {log.id === doomed ? 'Delete for good' : 'Delete'}
                <span class="visually-hidden"> {log.name}</span>
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}
