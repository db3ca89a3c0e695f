import { printable } from '../host/terminal.js';
import { xml, XML_HEAD } from '../xml.js';
import { linesOf, verdictOf, type Report } from './report.js';
import { textReport } from './text-report.js';

/** JSON escapes only the lowest control characters, and a terminal acts on others too. */
const json = ({ seed, programs }: Report): string =>
  `${JSON.stringify({ seed, programs }, null, 2).split('\n').map(printable).join('\n')}\n`;

/** A suite a program, and a test a topic. */
function junit({ game, seed, programs }: Report): string {
  const suites = programs.map((program) => {
    const { folder, topics } = program;
    const failing = topics.filter(({ failed }) => failed > 0);
    const tests = topics.map((topic) => {
      const open = `    <testcase classname="${xml(folder)}" name="${xml(topic.name)}"`;
      if (topic.failed === 0) return `${open}/>\n`;
      const tag = topic.counted ? 'failure' : 'skipped';
      const body = topic.example ? linesOf(topic.example).map(xml).join('\n') : '';
      return `${open}>\n      <${tag} message="${xml(verdictOf(topic, program))}">${body}</${tag}>\n    </testcase>\n`;
    });
    const failures = failing.filter(({ counted }) => counted).length;
    const totals = `tests="${topics.length}" failures="${failures}" errors="0" skipped="${failing.length - failures}"`;
    const properties = `    <properties><property name="seed" value="${seed}"/></properties>\n`;
    return `  <testsuite name="${xml(folder)}" ${totals}>\n${properties}${tests.join('')}  </testsuite>\n`;
  });
  return `${XML_HEAD}<testsuites name="${game} grade">\n${suites.join('')}</testsuites>\n`;
}

/** Some spreadsheets split at a semicolon whatever the quotes say, so a formula is stopped there too. */
function cell(value: string | number): string {
  const text = printable(`${value}`).replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row a program, with the cases that it passed in each topic. */
function csv({ seed, programs }: Report): string {
  const headings = programs[0]!.topics.map(
    ({ name, counted, passed, failed }) =>
      `${name} (of ${passed + failed}${counted ? '' : ', not counted'})`,
  );
  const rows = programs.map((program) => {
    const first = program.topics.find(({ counted, failed }) => counted && failed > 0);
    const marks = program.topics.map(({ passed }) => passed);
    return [
      program.folder,
      program.passed,
      program.failed,
      ...marks,
      first ? verdictOf(first, program) : '',
      seed,
    ];
  });
  return [['folder', 'passed', 'failed', ...headings, 'first failure', 'seed'], ...rows]
    .map((row) => `${row.map(cell).join(',')}\r\n`)
    .join('');
}

export const FORMATS = { text: textReport, json, junit, csv };
