import type { MarkedTopic } from '@arbitro/adapters/grading';
import { PLAIN_STYLE, printable } from '../host/terminal.js';
import type { ClassReport } from './class-report.js';
import { describeEffectOnMark, describeExample, formatPassCount } from './describe-topic.js';
import {
  describeMark,
  describeStepReached,
  formatFinding,
  notRunFindings,
  slipFindings,
} from './findings.js';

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
    output: outputLines.join('\n'),
    // By default, Gradescope would read the output as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    extra_data: { seed },
    tests: program.topics.map(toGradescopeTest),
  });
}

function toGradescopeTest(topic: MarkedTopic): { name: string; status: string; output: string } {
  const nameParts = [topic.name, formatPassCount(topic), describeEffectOnMark(topic)];
  // Gradescope has no third status, and a topic that is not counted must not look like a failure.
  const hasFailed = topic.counted && (topic.failed > 0 || topic.earned === false);
  return {
    name: nameParts.filter((part) => part !== '').join(' · '),
    status: hasFailed ? 'failed' : 'passed',
    output: topic.example ? describeExample(topic.example).join('\n') : '',
  };
}

/** JSON escapes only the lowest control characters, but a terminal also acts on others. */
function toPrintableJson(value: unknown): string {
  const lines = JSON.stringify(value, null, 2).split('\n');
  return `${lines.map(printable).join('\n')}\n`;
}
