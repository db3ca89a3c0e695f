import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { plural } from '../text.js';
import { nameOf } from './log-header.js';
import type { Log } from './log.js';

const PREVIEW_LENGTH = 30;

/** Logs often have the same name, so their length and their last line help to tell them apart. */
function previewOf({ text }: Log): string {
  const lines = text.trim().split('\n');
  return `${plural(lines.length, 'line')}, to "${lines.at(-1)!.slice(0, PREVIEW_LENGTH)}"`;
}

interface Props {
  logs: readonly Log[];
  onLoad(log: Log): void;
  onDelete(log: Log): void;
}

/** The list of saved logs. Deleting one takes a second click, which confirms the first. */
export function EarlierLogs({ logs, onLoad, onDelete }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const [idToConfirm, setIdToConfirm] = useState<string>();
  const summary = useRef<HTMLElement>(null);
  function onDeleteClick(log: Log): void {
    if (log.id !== idToConfirm) return setIdToConfirm(log.id);
    // The focused button is about to be removed, so the focus moves to the top of the list.
    summary.current!.focus({ preventScroll: true });
    onDelete(log);
  }
  return (
    <details class="earlier-logs" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary ref={summary}>Earlier logs</summary>
      <ul>
        {isOpen &&
          logs.map((log) => (
            <li key={log.id}>
              <button type="button" onClick={() => onLoad(log)}>
                {nameOf(log)}
                {log.copyOf && ', before a cut'} <small>{previewOf(log)}</small>
              </button>
              <button
                type="button"
                class={log.id === idToConfirm ? 'danger' : undefined}
                onClick={() => onDeleteClick(log)}
                onBlur={() => setIdToConfirm(undefined)}
              >
                {log.id === idToConfirm ? 'Delete for good' : 'Delete'}
                <span class="visually-hidden"> {nameOf(log)}</span>
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}
