import { csvReport, marksReport } from './csv-report.js';
import { gradescopeReport, jsonReport } from './json-reports.js';
import { junitReport } from './junit-report.js';
import { textReport } from './text-report.js';

/** The function that writes the report for each value of `--format`. */
export const FORMATS = {
  text: textReport,
  json: jsonReport,
  junit: junitReport,
  csv: csvReport,
  marks: marksReport,
  gradescope: gradescopeReport,
};
