import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';
import { EndMatchButton } from './end-match-button.js';
import { HowToPlayUno } from './how-to-play-uno.js';
import { QueueList } from './latecomers.js';
import { newsTextFor } from './news-text.js';
import { Standings } from './standings.js';
import { isBotInYourSeat, yourNameAt } from './table-queries.js';
import { TableRules } from './table-rules.js';
import type { SessionProps } from './use-table-session.js';

const MAX_NEWS_ITEMS = 20;

function NewsHistory({ table }: { table: RoomView }): VNode {
  const latestFirst = table.news.slice(-MAX_NEWS_ITEMS).reverse();
  return (
    <details>
      <summary>What happened, latest first</summary>
      <ol class="bullet-list">
        {latestFirst.map((item) => (
          <li key={item.id}>{newsTextFor(item, yourNameAt(table))}</li>
        ))}
      </ol>
    </details>
  );
}

function Invitation({ table: { id } }: { table: RoomView }): VNode {
  return (
    <details>
      <summary>Invite a friend</summary>
      <div>
        <ShareLink href={hrefOf({ screen: 'table', id })} label="Link to the table" />
      </div>
    </details>
  );
}

/** A dialog with the scores, the rules, and whatever else has no room on the screen in a round. */
export function Menu({ session }: SessionProps): VNode {
  const { table, sendCommand } = session;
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
              <QueueList session={session} />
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
              {table.latecomers && <Invitation table={table} />}
              <NewsHistory table={table} />
            </>
          )}
        </div>
      </dialog>
    </>
  );
}
