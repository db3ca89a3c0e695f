import { whoIsToAct, type LogError, type MatchReplay, type MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural, asSentence } from '../text.js';
import { countMoves } from './stepper.js';

/** What a log lacks while its first lines are still to come. */
const STILL_TO_COME = ['empty-log', 'too-few-names', 'missing-opening'];

/** Whether reading stopped only because the user, who is typing at this line, has not finished. */
export function isUnfinished(
  text: string,
  typingAt: number,
  replay: MatchReplay | undefined,
): boolean {
  if (!replay?.error) return false;
  const { line, code } = replay.error;
  return (
    Math.min(line, typingAt) >= text.trimEnd().split('\n').length &&
    (!text.endsWith('\n') || STILL_TO_COME.includes(code))
  );
}

function summary({ steps }: MatchReplay, faults: number): string {
  const { table } = steps.at(-1)!;
  const { players, winner, match } = table;
  const next = whoIsToAct(table);
  const found = faults > 0 ? plural(faults, 'illegal move') : 'No illegal move';
  const won = match.winner !== null ? ' the match' : match.round > 1 ? ` round ${match.round}` : '';
  const state = next ? `${next.player} to ${next.to}` : `${players[winner!]} wins${won}`;
  return `${found} in ${countMoves(steps).toLocaleString('en')}. ${state}.`;
}

/** What the referee makes of the whole log. */
export function Verdict({
  replay,
  isUnfinished,
}: {
  replay?: MatchReplay;
  isUnfinished: boolean;
}): VNode {
  const faults = replay?.steps.filter((step) => step.fault).length ?? 0;
  const error = isUnfinished ? null : replay?.error;
  const rules = replay?.steps[0]?.table.rules;
  return (
    <div role="status">
      {!rules && !error && (
        <p class="muted">
          The verdicts appear here as you type: the number of players, their names, the opening
          card, then a move a line.
        </p>
      )}
      {(rules || error) && (
        <p class="verdict" data-clean={faults === 0 && !error}>
          {error &&
            `Reading stopped at line ${error.line.toLocaleString('en')}. ${rules ? 'Before it: ' : ''}`}
          {rules && summary(replay, faults)}
        </p>
      )}
      {error && <p class="muted">{asSentence(`It cannot be read: ${error.message}`)}</p>}
      {rules && (
        <p class="muted in-force">Rules in force: {rules.join(', ') || "the kata's alone"}.</p>
      )}
      {rules &&
        replay.warnings.map(({ line, message }) => (
          <p class="muted">{asSentence(`Line ${line}: ${message}`)}</p>
        ))}
    </div>
  );
}

interface NoteProps {
  error: LogError | null | undefined;
  step: MatchStep | undefined;
  /** The line that the user is at. */
  line: number;
  isUnfinished: boolean;
  onGoToLine(line: number): void;
}

/** Beside the editor, for whoever is typing: what is wrong with a line. */
export function LineNote({ error, step, line, isUnfinished, onGoToLine }: NoteProps): VNode | null {
  if (error && isUnfinished) return <p class="tip line-note">Not finished yet: {error.message}</p>;
  const fault = step?.fault && { line: step.line, message: step.fault.message };
  const problem = fault?.line === line ? fault : (error ?? fault);
  if (!problem) return null;
  return (
    <p class="notice line-note">
      <button type="button" onClick={() => onGoToLine(problem.line)}>
        Line {problem.line}
      </button>{' '}
      {problem === error ? 'cannot be read' : 'is illegal'}: {problem.message}
    </p>
  );
}
