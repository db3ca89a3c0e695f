import { placeOf } from '../../messages.js';
import { escapeXml, XML_DECLARATION } from '../../xml.js';
import { caveat, findingsOf, unlisted, type CheckedLog, type Format } from './format.js';

function testCase(log: CheckedLog): string {
  const open = `    <testcase classname="uno" name="${escapeXml(log.path)}" file="${escapeXml(log.path)}"`;
  const findings = findingsOf(log);
  if (!findings[0]) return `${open}/>\n`;
  const lines = findings.map(
    ({ line, verdict, message, code }) =>
      `${placeOf(log.path, line)}: ${verdict}: ${message} [${code}]`,
  );
  const tag = log.status === 'unreadable' ? 'error' : 'failure';
  const attributes = `type="${findings[0].code}" message="${escapeXml(findings[0].message)}"`;
  const body = [...lines, ...unlisted(log)].map(escapeXml).join('\n');
  return `${open}>\n      <${tag} ${attributes}>${body}</${tag}>\n    </testcase>\n`;
}

/** One test case a log. The totals come first, so the cases wait for the end. */
export function junitFormat(): Format {
  const cases: string[] = [];
  return {
    log(log) {
      cases.push(testCase(log));
      return '';
    },
    end({ faults, unreadable }, withoutLog) {
      const note =
        withoutLog > 0 ? `    <system-out>${caveat(withoutLog).trim()}</system-out>\n` : '';
      const totals = `name="uno check" tests="${cases.length}" failures="${faults}" errors="${unreadable}"`;
      const suite = `  <testsuite ${totals}>\n${cases.join('')}${note}  </testsuite>\n`;
      return `${XML_DECLARATION}<testsuites ${totals}>\n${suite}</testsuites>\n`;
    },
  };
}
