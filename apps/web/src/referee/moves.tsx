import {
  describeEvent,
  formatAction,
  formatCard,
  type GameEvent,
  type MatchStep,
} from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CardImage } from '../card.js';
import { plural } from '../text.js';
import type { Selection } from './stepper.js';

/** Only the page of moves around the current one is drawn, however long the game. */
const PAGE = 100;

/** A log's reader wants the counts, which players at a table can see. */
function inWords(event: GameEvent): string | undefined {
  switch (event.kind) {
    case 'played':
      return `${plural(event.cards, 'card')} left`;
    case 'drew':
      return `${event.player} draws ${event.count} and holds ${event.cards}`;
    case 'gave-back':
    case 'received':
      return `${event.player} holds ${event.cards}`;
    case 'swap-owed':
      return `${event.player} to swap`;
    case 'turn':
      return `${event.player} to play`;
    default:
      return describeEvent(event);
  }
}

function Row({ step: { line, action, table, fault, events } }: { step: MatchStep }): VNode {
  const card = !action ? table.top : 'card' in action ? action.card : undefined;
  return (
    <>
      <span class="number">{line}</span>
      <span aria-hidden="true">
        {(card || action?.kind === 'draw') && <CardImage card={card && formatCard(card)} />}
      </span>
      <span class="what">
        <strong>{action ? formatAction(action) : `${formatCard(table.top)} opens`}</strong>
        {fault ? (
          <span class="fault">
            <b>{fault.verdict}:</b> {fault.message}
          </span>
        ) : (
          <small>{events.flatMap((event) => inWords(event) ?? []).join(' · ')}</small>
        )}
      </span>
    </>
  );
}

export function Moves({ steps, index, onSelect }: Selection): VNode {
  const first = Math.max(0, Math.min(Math.floor(index / PAGE) * PAGE, steps.length - PAGE));
  const end = first + PAGE;
  const list = useRef<HTMLOListElement>(null);
  // Scrolls the list alone: scrollIntoView would also move the page under someone who is typing.
  useLayoutEffect(() => {
    const box = list.current!;
    const row = box.querySelector<HTMLElement>('[aria-current]')!;
    box.scrollTop = Math.min(
      row.offsetTop,
      Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
    );
  }, [index, steps]);

  return (
    <>
      {steps.length > PAGE && (
        <div class="actions">
          <button type="button" disabled={first === 0} onClick={() => onSelect(first - 1)}>
            Earlier moves
          </button>
          <button type="button" disabled={end >= steps.length} onClick={() => onSelect(end)}>
            Later moves
          </button>
        </div>
      )}
      <ol class="moves" ref={list} aria-label="Moves, by line">
        {steps.slice(first, end).map((step, i) => (
          <li>
            <button
              type="button"
              tabIndex={first + i === index ? 0 : -1}
              aria-current={first + i === index ? 'step' : undefined}
              data-fault={step.fault?.code}
              onClick={() => onSelect(first + i)}
            >
              <Row step={step} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
