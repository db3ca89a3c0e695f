import type { Replay } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural } from '../words.js';

function summary({ steps }: Replay, faults: number): string {
  const { players, winner, turn } = steps.at(-1)!.table;
  const found = faults > 0 ? plural(faults, 'illegal move') : 'No illegal move';
  const state = winner === null ? `${players[turn]} to play` : `${players[winner]} wins`;
  return `${found} in ${(steps.length - 1).toLocaleString('en')}. ${state}.`;
}

/** What the referee makes of the whole log. */
export function Verdict({
  replay,
  onGoToLine,
}: {
  replay: Replay | undefined;
  onGoToLine(line: number): void;
}): VNode {
  const faults = replay?.steps.filter((step) => step.fault).length ?? 0;
  const error = replay?.error;
  return (
    <div role="status">
      {!replay && (
        <p class="muted">
          The verdicts appear here as you type: the number of players, their names, the opening
          card, then a move a line.
        </p>
      )}
      {replay && replay.steps.length > 0 && (
        <p class="verdict" data-clean={faults === 0}>
          {summary(replay, faults)}
        </p>
      )}
      {error && (
        <p class="notice">
          <button type="button" onClick={() => onGoToLine(error.line)}>
            Line {error.line}
          </button>{' '}
          cannot be read: {error.message}
        </p>
      )}
      {replay &&
        replay.steps.length > 0 &&
        replay.warnings.map(({ line, message }) => (
          <p class="muted">
            Line {line}: {message}.
          </p>
        ))}
    </div>
  );
}
