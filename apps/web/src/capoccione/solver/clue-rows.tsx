import { formatReply, type Clue } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { Reply } from '../bet-rows.js';
import { useBoard } from '../boards/board-context.js';
import { Pegs } from '../pegs.js';

interface Props {
  clues: readonly Clue[];
  /** The numbers, from 1, of the bets whose replies cannot all be true. */
  conflict: readonly number[];
  editedIndex: number | undefined;
  onEdit(index: number): void;
  onRemove(index: number): void;
}

function describeConflict(number: number, conflict: readonly number[]): string {
  const others = conflict.filter((other) => other !== number).map(String);
  if (others.length === 0) return 'No secret gives this reply';
  const list = new Intl.ListFormat('en').format(others);
  return `Contradicts ${others.length === 1 ? 'bet' : 'bets'} ${list}`;
}

/** The bets and replies that the user has entered. */
export function ClueRows({ clues, conflict, editedIndex, onEdit, onRemove }: Props): VNode {
  const { pegs } = useBoard();
  return (
    <ol aria-label="Bets">
      {clues.map((clue, i) => {
        const number = i + 1;
        const isInConflict = conflict.includes(number);
        return (
          <li
            class="row"
            data-conflict={isInConflict || undefined}
            aria-current={i === editedIndex}
          >
            <span class="number">{number}</span>
            <Pegs sequence={clue.sequence} />
            <Reply bet={{ ...clue, reply: formatReply(clue, pegs) }} />
            <span class="clue-actions">
              <button type="button" aria-label={`Change bet ${number}`} onClick={() => onEdit(i)}>
                Change
              </button>
              <button
                type="button"
                aria-label={`Remove bet ${number}`}
                title="Remove"
                onClick={() => onRemove(i)}
              >
                ×
              </button>
            </span>
            {isInConflict && <strong class="row-note">{describeConflict(number, conflict)}</strong>}
          </li>
        );
      })}
    </ol>
  );
}
