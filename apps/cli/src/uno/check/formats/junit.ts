import { placeOf } from '../../../messages.js';
import { escapeXml, XML_DECLARATION } from '../../../xml.js';
import {
  missingLogsNote,
  findingsOf,
  unlistedFaultsNote,
  type CheckedLog,
  type Format,
} from './format.js';

function formatTestCase(log: CheckedLog): string {
  const startTag = `    <testcase classname="uno" name="${escapeXml(log.path)}" file="${escapeXml(log.path)}"`;
  const findings = findingsOf(log);
  const [first] = findings;
  if (!first) return `${startTag}/>\n`;
  const lines = findings.map(
    ({ line, verdict, message, code }) =>
      `${placeOf(log.path, line)}: ${verdict}: ${message} [${code}]`,
  );
  const tag = log.status === 'unreadable' ? 'error' : 'failure';
  const attributes = `type="${first.code}" message="${escapeXml(first.message)}"`;
  const body = [...lines, ...unlistedFaultsNote(log)].map(escapeXml).join('\n');
  return `${startTag}>\n      <${tag} ${attributes}>${body}</${tag}>\n    </testcase>\n`;
}

/**
 * Writes one test case for each log. JUnit puts the totals first, so everything is written at the
 * end.
 */
export function junitFormat(): Format {
  const cases: string[] = [];
  return {
    formatLog(log) {
      cases.push(formatTestCase(log));
      return '';
    },
    formatEnd({ faults, unreadable }, transcriptsWithoutLog) {
      const note =
        transcriptsWithoutLog > 0
          ? `    <system-out>${missingLogsNote(transcriptsWithoutLog).trim()}</system-out>\n`
          : '';
      const totals = `name="uno check" tests="${cases.length}" failures="${faults}" errors="${unreadable}"`;
      const suite = `  <testsuite ${totals}>\n${cases.join('')}${note}  </testsuite>\n`;
      return `${XML_DECLARATION}<testsuites ${totals}>\n${suite}</testsuites>\n`;
    },
  };
}
