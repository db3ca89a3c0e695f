import { describeEvent, formatAction, formatCard } from '@arbitro/domain-uno';
import type { GameEvent, MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CardImage } from '../card.js';
import { plural } from '../text.js';
import type { StepSelection } from './steps.js';

/** However long the game is, the list draws only one page of steps around the selected one. */
const PAGE_SIZE = 100;

/**
 * Like `describeEvent`, but it adds hand sizes and turns, which a log's reader cannot see. The
 * switch has no `default`, so a new kind of event does not compile until it is listed.
 */
function describeForReader(event: GameEvent): string | undefined {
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
    case 'called':
    case 'caught':
    case 'challenged':
    case 'dealt':
    case 'joined':
    case 'match-won':
    case 'passed':
    case 'passed-over':
    case 'penalty-waiting':
    case 'reversed':
    case 'rotated':
    case 'scored':
    case 'showed':
    case 'swapped':
    case 'won':
      return describeEvent(event);
  }
}

/** Shows the opening card, the card that was played, or a card's back for a draw. */
function StepCard({ step: { action, join, table } }: { step: MatchStep }): VNode | null {
  if (join) return null;
  if (!action) return <CardImage card={formatCard(table.top)} />;
  if ('card' in action) return <CardImage card={formatCard(action.card)} />;
  return action.kind === 'draw' ? <CardImage /> : null;
}

function StepRow({ step }: { step: MatchStep }): VNode {
  const { line, table, fault, events } = step;
  const action = step.action ?? step.join;
  return (
    <>
      <span class="number">{line}</span>
      <span aria-hidden="true">
        <StepCard step={step} />
      </span>
      <span class="move-text">
        <strong>{action ? formatAction(action) : `${formatCard(table.top)} opens`}</strong>
        {fault ? (
          <span class="fault">
            <b>{fault.verdict}:</b> {fault.message}
          </span>
        ) : (
          <small>{events.flatMap((event) => describeForReader(event) ?? []).join(' · ')}</small>
        )}
      </span>
    </>
  );
}

/** Scrolls only the list. `scrollIntoView` would also move the page while the user is typing. */
function scrollToSelectedRow(list: HTMLElement): void {
  const row = list.querySelector<HTMLElement>('[aria-current]')!;
  const withRowAtTop = row.offsetTop;
  const withRowAtBottom = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(withRowAtTop, Math.max(list.scrollTop, withRowAtBottom));
}

export function MoveList({ steps, selectedIndex, onSelect }: StepSelection): VNode {
  // The last page starts earlier than usual, so that it is full.
  const lastPageStart = Math.max(steps.length - PAGE_SIZE, 0);
  const start = Math.min(Math.floor(selectedIndex / PAGE_SIZE) * PAGE_SIZE, lastPageStart);
  const end = start + PAGE_SIZE;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => scrollToSelectedRow(list.current!), [selectedIndex, steps]);

  return (
    <>
      {steps.length > PAGE_SIZE && (
        <div class="actions">
          <button type="button" disabled={start === 0} onClick={() => onSelect(start - 1)}>
            Earlier moves
          </button>
          <button type="button" disabled={end >= steps.length} onClick={() => onSelect(end)}>
            Later moves
          </button>
        </div>
      )}
      <ol class="moves" ref={list} aria-label="Moves, by line">
        {steps.slice(start, end).map((step, i) => (
          <li>
            <button
              type="button"
              tabIndex={start + i === selectedIndex ? 0 : -1}
              aria-current={start + i === selectedIndex ? 'step' : undefined}
              data-fault={step.fault?.code}
              onClick={() => onSelect(start + i)}
            >
              <StepRow step={step} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
