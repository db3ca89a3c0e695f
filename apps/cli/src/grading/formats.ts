import { PLAIN_STYLE, printable } from '../host/terminal.js';
import { escapeXml, XML_DECLARATION } from '../xml.js';
import { drawFinding, noteOn, slipsOf, stopOf, summaryOf } from './findings.js';
import { casesOf, linesOf, verdictOf, type Report } from './report.js';
import { textReport } from './text-report.js';

/** JSON escapes only the lowest control characters, and a terminal acts on others too. */
const jsonOf = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).split('\n').map(printable).join('\n')}\n`;

const json = ({ seed, upTo, programs }: Report): string => jsonOf({ seed, upTo, programs });

/** Gradescope's results.json. Its score is the mark, and a topic is a check with no score of its own. */
function gradescope({ seed, programs }: Report): string {
  const program = programs[0]!;
  const findings = [...slipsOf(program), ...stopOf(program)];
  return jsonOf({
    score: program.mark,
    output: [
      ...summaryOf(program),
      '',
      ...findings.map((each) => drawFinding(each, PLAIN_STYLE)),
    ].join('\n'),
    // Left alone, Gradescope would read the output above as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    extra_data: { seed },
    tests: program.topics.map((topic) => ({
      name: [topic.name, casesOf(topic), noteOn(topic)].filter(Boolean).join(' · '),
      // It has no third status, and a topic that is not counted must not look like a loss.
      status: topic.counted && (topic.failed > 0 || topic.earned === false) ? 'failed' : 'passed',
      output: topic.example ? linesOf(topic.example).join('\n') : '',
    })),
  });
}

/** A suite a program, and a test a topic. */
function junit({ game, seed, programs }: Report): string {
  const suites = programs.map((program) => {
    const { folder, topics } = program;
    const failing = topics.filter(({ failed }) => failed > 0);
    const tests = topics.map((topic) => {
      const open = `    <testcase classname="${escapeXml(folder)}" name="${escapeXml(topic.name)}"`;
      if (topic.failed === 0) return `${open}/>\n`;
      const tag = topic.counted ? 'failure' : 'skipped';
      const body = topic.example ? linesOf(topic.example).map(escapeXml).join('\n') : '';
      return `${open}>\n      <${tag} message="${escapeXml(verdictOf(topic, program))}">${body}</${tag}>\n    </testcase>\n`;
    });
    const failures = failing.filter(({ counted }) => counted).length;
    const totals = `tests="${topics.length}" failures="${failures}" errors="0" skipped="${failing.length - failures}"`;
    const properties = `    <properties><property name="seed" value="${seed}"/><property name="mark" value="${program.mark}"/></properties>\n`;
    return `  <testsuite name="${escapeXml(folder)}" ${totals}>\n${properties}${tests.join('')}  </testsuite>\n`;
  });
  return `${XML_DECLARATION}<testsuites name="${game} grade">\n${suites.join('')}</testsuites>\n`;
}

/** Some spreadsheets split at a semicolon whatever the quotes say, so a formula is stopped there too. */
function cell(value: string | number): string {
  const text = printable(`${value}`).replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row a program, with the cases that it passed in each topic. */
function csv({ game, seed, programs }: Report): string {
  const hasSteps = game === 'capoccione';
  const headings = programs[0]!.topics.map(
    ({ name, counted, passed, failed }) =>
      `${name} (of ${passed + failed}${counted ? '' : ', not counted'})`,
  );
  const rows = programs.map((program) => {
    const first = program.topics.find(({ counted, failed }) => counted && failed > 0);
    const passes = program.topics.map(({ passed }) => passed);
    return [
      program.folder,
      program.passed,
      program.failed,
      ...passes,
      first ? verdictOf(first, program) : '',
      seed,
      program.mark,
      ...(hasSteps ? [program.reached ?? ''] : []),
    ];
  });
  const last = ['first failure', 'seed', 'mark', ...(hasSteps ? ['reached'] : [])];
  return [['folder', 'passed', 'failed', ...headings, ...last], ...rows]
    .map((row) => `${row.map(cell).join(',')}\r\n`)
    .join('');
}

export const FORMATS = { text: textReport, json, junit, csv, gradescope };
