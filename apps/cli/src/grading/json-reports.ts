import type { MarkedTopic } from '@arbitro/adapters/grading';
import { PLAIN_STYLE, printable } from '../host/terminal.js';
import { wrapText } from '../host/wrap-text.js';
import { REPORT_WIDTH, verdictOf, type ClassReport, type GradedProgram } from './class-report.js';
import { describeMark, describeStepReached, whyLost } from './describe-mark.js';
import { faultFinding, faultsOf, formatFinding, notRunFindings, slipFindings } from './findings.js';

interface GradescopeTest {
  readonly name: string;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

export const jsonReport = ({ seed, upTo, programs }: ClassReport): string =>
  toPrintableJson({ seed, upTo, programs });

/** Writes Gradescope's results.json. The score is the mark, and each topic is a test without a score. */
export function gradescopeReport({ seed, programs }: ClassReport): string {
  const program = programs[0]!;
  const findings = [...slipFindings(program), ...notRunFindings(program)];
  const outputLines = [
    describeMark(program),
    ...describeStepReached(program),
    '',
    ...findings.map((finding) => formatFinding(finding, PLAIN_STYLE)),
  ];
  return toPrintableJson({
    score: program.mark,
    output: wrapText(outputLines.join('\n'), REPORT_WIDTH),
    // By default, Gradescope would read the output as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    extra_data: { seed },
    tests: program.topics.map((topic) => toGradescopeTest(topic, program)),
  });
}

function toGradescopeTest(topic: MarkedTopic, program: GradedProgram): GradescopeTest {
  if (topic.earned === undefined) {
    // Gradescope has no third status, and a topic without points must not look like a failure.
    const output = topic.faults ? `Your program differs. ${topic.faults[0]!.rule}` : '';
    return { name: `${topic.name} · not part of the mark`, status: 'passed', output };
  }

  const name = `${topic.name} · ${verdictOf(topic)}`;
  if (topic.earned) return { name, status: 'passed', output: '' };
  const faults = faultsOf(program)
    .filter((fault) => fault.topic === topic)
    .map((fault) => formatFinding(faultFinding(fault, program), PLAIN_STYLE));
  const output = faults.length > 0 ? faults.join('\n') : whyLost(topic, program);
  return { name, status: 'failed', output: wrapText(output, REPORT_WIDTH) };
}

/** JSON escapes only the lowest control characters, but a terminal also acts on others. */
function toPrintableJson(value: unknown): string {
  const lines = JSON.stringify(value, null, 2).split('\n');
  return `${lines.map(printable).join('\n')}\n`;
}
