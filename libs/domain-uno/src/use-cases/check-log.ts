import { copyString } from '../log/lines.js';
import { explainedFaultOf, type ActionRuling } from '../log/ruling.js';
import type { LogReader } from '../ports.js';
import { buildReport, type FaultFinder, type Report, type ReportedFault } from './log-report.js';
import type { LogOptions } from './read-log.js';

const MAX_LISTED_FAULTS = 1000;

/**
 * Lists a log's illegal moves, each with its line and reason. Memory does not grow with the log.
 */
export function checkLog(log: LogReader, options: LogOptions = {}): Promise<Report> {
  const faults: ReportedFault[] = [];
  let faultCount = 0;
  const illegalMoveFinder: FaultFinder = {
    needsEvents: false,
    onRuling(ruling, line) {
      if (ruling.kind !== 'action' || !ruling.fault) return;
      faultCount++;
      if (faults.length < MAX_LISTED_FAULTS) faults.push(describeIllegalMove(ruling, line));
    },
    finish: () => ({ faults, faultCount }),
  };
  return buildReport(log, illegalMoveFinder, options);
}

function describeIllegalMove(ruling: ActionRuling, line: number): ReportedFault {
  const { verdict, code, message, rule } = explainedFaultOf(ruling)!;
  const fault = { line, verdict, code, message, text: copyString(ruling.text) };
  return rule ? { ...fault, rule } : fault;
}
