import { whoIsToAct, type LogError, type MatchReplay, type MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { asSentence, plural } from '../text.js';
import { countFaults, countMoves } from './steps.js';

function describePosition({ table }: MatchStep): string {
  const next = whoIsToAct(table);
  if (next) return `${next.player} to ${next.to}`;
  const { players, winner, match } = table;
  const wins = `${players[winner!]} wins`;
  if (match.winner !== null) return `${wins} the match`;
  return match.round > 1 ? `${wins} round ${match.round}` : wins;
}

/** Only cards and draws are moves. A fault on another line, such as a call, is counted apart. */
function describeFaults(steps: readonly MatchStep[]): string {
  const illegalCount = countFaults(steps.filter(({ move }) => move));
  const otherCount = countFaults(steps) - illegalCount;
  const illegalMoves = illegalCount > 0 ? plural(illegalCount, 'illegal move') : 'No illegal move';
  const moves = `${illegalMoves} in ${countMoves(steps).toLocaleString('en')}`;
  if (otherCount === 0) return moves;
  const otherLines = otherCount === 1 ? 'a line that is not a move' : 'lines that are not moves';
  return `${moves}, ${illegalCount > 0 ? 'and' : 'but'} ${plural(otherCount, 'fault')} on ${otherLines}`;
}

const describeGame = (steps: readonly MatchStep[]): string =>
  `${describeFaults(steps)}. ${describePosition(steps.at(-1)!)}.`;

function headlineOf(steps: readonly MatchStep[], error: LogError | null | undefined): string {
  if (!error) return describeGame(steps);
  const stopped = `Reading stopped at line ${error.line.toLocaleString('en')}. `;
  return steps.length > 0 ? `${stopped}Before it: ${describeGame(steps)}` : stopped;
}

interface Props {
  replay: MatchReplay | undefined;
  /** The line that cannot be read is still being typed, so its error is not shown. */
  isUnfinished: boolean;
}

/** The referee's verdict on the whole log. */
export function Verdict({ replay, isUnfinished }: Props): VNode {
  const { steps = [], warnings = [] } = replay ?? {};
  const error = isUnfinished ? null : replay?.error;
  const [openingStep] = steps;
  const hasVerdict = Boolean(openingStep ?? error);
  return (
    <div role="status">
      {!hasVerdict && (
        <p class="muted">
          The verdicts appear here as you type: the number of players, their names, the opening
          card, then a move a line.
        </p>
      )}
      {hasVerdict && (
        <p class="verdict" data-clean={countFaults(steps) === 0 && !error}>
          {headlineOf(steps, error)}
        </p>
      )}
      {error && <p class="muted">{asSentence(`It cannot be read: ${error.message}`)}</p>}
      {openingStep && (
        <>
          <p class="muted rules-in-force">
            Rules in force: {openingStep.table.rules.join(', ') || "the kata's alone"}.
          </p>
          {warnings.map(({ line, message }) => (
            <p class="muted">{asSentence(`Line ${line}: ${message}`)}</p>
          ))}
        </>
      )}
    </div>
  );
}
