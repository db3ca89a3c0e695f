import type { Report } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError, httpPostText } from '../http.js';
import { RequestStatus } from '../notice.js';
import { plural } from '../text.js';
import { useRequest } from '../use-request.js';

/** The server refuses a log that it cannot read, so a report always has a result. */
type ReadableReport = Exclude<Report, { status: 'unreadable' }>;

const MAX_LISTED_FAULTS = 100;

async function fetchReport(text: string): Promise<ReadableReport> {
  try {
    return await httpPostText<ReadableReport>('v1/uno/report', text);
  } catch (error) {
    if (!(error instanceof ApiError) || error.line === undefined) throw error;
    throw new ApiError(`The server cannot read line ${error.line}. ${error.message}`, error.code);
  }
}

function describePosition({ next, winner, matchWinner, rounds = 1 }: ReadableReport): string {
  if (matchWinner) return `${matchWinner} wins the match`;
  if (!winner) return `${next} is next`;
  return rounds > 1 ? `${winner} wins round ${rounds}` : `${winner} wins`;
}

function headlineOf(report: ReadableReport): string {
  const faults = report.faultCount > 0 ? plural(report.faultCount, 'fault') : 'no fault';
  return `The server read ${plural(report.moves, 'move')}, and found ${faults}. ${describePosition(report)}.`;
}

interface ReportProps {
  report: ReadableReport;
  onGoToLine(line: number): void;
}

function ServerReport({ report, onGoToLine }: ReportProps): VNode {
  const { faults, faultCount, scores = [] } = report;
  return (
    <>
      <p class="verdict" data-clean={faultCount === 0}>
        {headlineOf(report)}
      </p>
      {scores.some(({ points }) => points > 0) && (
        <p>Points: {scores.map(({ player, points }) => `${player} ${points}`).join(', ')}.</p>
      )}
      {faults.slice(0, MAX_LISTED_FAULTS).map(({ line, message }) => (
        <p class="error-notice">
          <button type="button" onClick={() => onGoToLine(line)}>
            Line {line}
          </button>{' '}
          is illegal: {message}
        </p>
      ))}
      {faultCount > MAX_LISTED_FAULTS && (
        <p class="muted">Only the first {MAX_LISTED_FAULTS} faults are listed.</p>
      )}
    </>
  );
}

interface Props {
  text: string;
  /** The rules that the log names, and that only the server has. */
  rules: readonly string[];
  onGoToLine(line: number): void;
}

/** Says why the page cannot judge a log. It sends the log to the server only if the user asks. */
export function ServerVerdict({ text, rules, onGoToLine }: Props): VNode {
  const [report, setReport] = useState<ReadableReport>();
  const request = useRequest();
  return (
    <>
      <p class="tip">
        This log uses {rules.length === 1 ? 'a rule' : 'rules'} that only the server has:{' '}
        {rules.join(', ')}. The page cannot replay the game, but the server can judge it.
      </p>
      <button type="button" onClick={() => request.run(() => fetchReport(text).then(setReport))}>
        Send it to the server to be judged
      </button>
      <RequestStatus request={request} />
      <div role="status">{report && <ServerReport report={report} onGoToLine={onGoToLine} />}</div>
    </>
  );
}
