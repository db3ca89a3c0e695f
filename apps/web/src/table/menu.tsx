import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { EndMatchButton } from './end-match-button.js';
import { HowToPlayUno } from './how-to-play-uno.js';
import { newsTextFor } from './news-text.js';
import { Standings } from './standings.js';
import { isBotInYourSeat } from './table-queries.js';
import { TableRules } from './table-rules.js';
import type { SessionProps } from './use-table-session.js';

const MAX_NEWS_ITEMS = 20;

function NewsHistory({ table: { news, you } }: { table: RoomView }): VNode {
  const latestFirst = news.slice(-MAX_NEWS_ITEMS).reverse();
  return (
    <details>
      <summary>What happened, latest first</summary>
      <ol class="bullet-list">
        {latestFirst.map((item) => (
          <li key={item.id}>{newsTextFor(item, you?.name)}</li>
        ))}
      </ol>
    </details>
  );
}

/** A dialog with the scores, the rules, and whatever else has no room on the screen in a round. */
export function Menu({ session: { table, sendCommand } }: SessionProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  function open(): void {
    setIsOpen(true);
    dialog.current!.showModal();
  }
  const close = (): void => dialog.current!.close();
  function closeOnBackdropClick({ target }: MouseEvent): void {
    if (target === dialog.current) close();
  }
  function closeAndSend(command: 'leave' | 'end'): void {
    close();
    sendCommand(command);
  }

  return (
    <>
      <button type="button" onClick={open}>
        Menu
      </button>
      <dialog
        ref={dialog}
        class="menu"
        aria-label="Menu"
        onClose={() => setIsOpen(false)}
        onClick={closeOnBackdropClick}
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
                {table.you && !isBotInYourSeat(table) && (
                  <button type="button" onClick={() => closeAndSend('leave')}>
                    Let a bot play for me
                  </button>
                )}
                <EndMatchButton table={table} onEnd={() => closeAndSend('end')} />
              </div>
              <h2>At this table</h2>
              <TableRules table={table} />
              <HowToPlayUno options={table} />
              <NewsHistory table={table} />
            </>
          )}
        </div>
      </dialog>
    </>
  );
}
