import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { tell } from './news.js';
import { isAway } from './prompt.js';
import { Standings } from './standings.js';
import { HowToPlay, Terms } from './terms.js';
import type { Sitting } from './use-table.js';

const NEWS_SHOWN = 20;

/** The host's way to end the match for everyone, which asks first. */
export function EndMatch({ table, ask }: Pick<Sitting, 'table' | 'ask'>): VNode | null {
  const [isAsking, setAsking] = useState(false);
  if (!table.you || table.you.name !== table.host) return null;
  return (
    <>
      <button type="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {isAsking ? 'No, play on' : 'End the match'}
      </button>
      {isAsking && (
        <button type="button" class="danger" onClick={() => ask('end')}>
          End it for everyone: the leader wins
        </button>
      )}
    </>
  );
}

/** All that does not fit on the felt. */
export function Menu({ table, ask }: Sitting): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => dialog.current!.close();
  const askAndClose: Sitting['ask'] = (route) => (close(), ask(route));
  return (
    <>
      <button type="button" onClick={() => (setOpen(true), dialog.current!.showModal())}>
        Menu
      </button>
      <dialog
        ref={dialog}
        class="menu"
        aria-label="Menu"
        onClose={() => setOpen(false)}
        onClick={({ target }) => target === dialog.current && close()}
      >
        <div class="panel">
          <header>
            <h2>Scores</h2>
            <button type="button" onClick={close}>
              Close
            </button>
          </header>
          {isOpen && (
            <>
              <Standings table={table} />
              <div class="actions">
                {table.you && !isAway(table) && (
                  <button type="button" onClick={() => askAndClose('leave')}>
                    Let a bot play for me
                  </button>
                )}
                <EndMatch table={table} ask={askAndClose} />
              </div>
              <h2>At this table</h2>
              <Terms table={table} />
              <details>
                <summary>How to play</summary>
                <HowToPlay challenges={table.challenges} />
              </details>
              <details>
                <summary>What happened, latest first</summary>
                <ol class="terms">
                  {table.news
                    .slice(-NEWS_SHOWN)
                    .reverse()
                    .map((item) => (
                      <li key={item.id}>{tell(item, table.you?.name)}</li>
                    ))}
                </ol>
              </details>
            </>
          )}
        </div>
      </dialog>
    </>
  );
}
