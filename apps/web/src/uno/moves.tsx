import { formatCard, formatMove, type Change, type Step } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plural } from '../words.js';
import { CardFace } from './card.js';
import type { Selection } from './stepper.js';

/** Only the page of moves around the current one is drawn, however long the game. */
const PAGE = 100;

function inWords(change: Change): string {
  switch (change.kind) {
    case 'played':
      return `${plural(change.cards, 'card')} left`;
    case 'drew':
      return `${change.player} draws ${change.count} and holds ${change.cards}`;
    case 'reversed':
      return 'the order turns round';
    case 'passed-over':
      return `${change.player} is passed over`;
    case 'penalty-waiting':
      return `${change.count} cards wait`;
    case 'turn':
      return `${change.player} to play`;
    case 'won':
      return `${change.player} wins`;
  }
}

function Row({ step: { line, move, table, fault, changes } }: { step: Step }): VNode {
  return (
    <>
      <span class="number">{line}</span>
      <span aria-hidden="true">
        <CardFace card={move ? (move.kind === 'play' ? move.card : undefined) : table.top} />
      </span>
      <span class="what">
        <strong>{move ? formatMove(move) : `${formatCard(table.top)} opens`}</strong>
        {fault ? (
          <span class="fault">
            <b>{fault.verdict}:</b> {fault.message}
          </span>
        ) : (
          <small>{changes.map(inWords).join(' · ')}</small>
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
    </>
  );
}
