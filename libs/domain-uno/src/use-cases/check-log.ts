import { copyString } from '../log/lines.js';
import { explainedFaultOf } from '../log/log-judge.js';
import type { LogReader } from '../ports.js';
import type { LogOptions } from './read-log.js';
import { inspect, type Inspector, type Report, type ReportedFault } from './log-report.js';

const MAX_LISTED_FAULTS = 1000;

/** Lists a log's illegal moves, each with its line and reason. Memory does not grow with the log. */
export function checkLog(log: LogReader, options: LogOptions = {}): Promise<Report> {
  const faults: ReportedFault[] = [];
  let faultCount = 0;
  const illegalMoves: Inspector = {
    needsEvents: false,
    see(ruling, line) {
      if (ruling.kind !== 'action' || !ruling.fault || ++faultCount > MAX_LISTED_FAULTS) return;
      const { verdict, code, message, rule } = explainedFaultOf(ruling)!;
      faults.push({
        line,
        verdict,
        code,
        message,
        text: copyString(ruling.text),
        ...(rule && { rule }),
      });
    },
    end: () => ({ faults, faultCount }),
  };
  return inspect(log, illegalMoves, options);
}
