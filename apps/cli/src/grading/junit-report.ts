import type { MarkedTopic } from '@arbitro/adapters/grading';
import { escapeXml, XML_DECLARATION } from '../xml.js';
import type { ClassReport, GradedProgram } from './class-report.js';
import { describeExample, describeFailure } from './describe-example.js';

/** Writes JUnit XML, with a test suite for each program and a test case for each topic. */
export function junitReport({ game, seed, programs }: ClassReport): string {
  const lines = [
    `<testsuites name="${game} grade">`,
    ...programs.flatMap((program) => testSuiteLines(program, seed)),
    '</testsuites>',
  ];
  return `${XML_DECLARATION}${lines.join('\n')}\n`;
}

function testSuiteLines(program: GradedProgram, seed: number): string[] {
  const { folder, topics, mark } = program;
  const failedTopics = topics.filter(({ failed }) => failed > 0);
  const failures = failedTopics.filter(({ counted }) => counted).length;
  const skipped = failedTopics.length - failures;
  const totals = `tests="${topics.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  return [
    `  <testsuite name="${escapeXml(folder)}" ${totals}>`,
    `    <properties><property name="seed" value="${seed}"/><property name="mark" value="${mark}"/></properties>`,
    ...topics.flatMap((topic) => testCaseLines(topic, program)),
    '  </testsuite>',
  ];
}

function testCaseLines(topic: MarkedTopic, program: GradedProgram): string[] {
  const attributes = `classname="${escapeXml(program.folder)}" name="${escapeXml(topic.name)}"`;
  if (topic.failed === 0) return [`    <testcase ${attributes}/>`];
  const tag = topic.counted ? 'failure' : 'skipped';
  const message = escapeXml(describeFailure(topic, program));
  const body = topic.example ? describeExample(topic.example).map(escapeXml).join('\n') : '';
  return [
    `    <testcase ${attributes}>`,
    `      <${tag} message="${message}">${body}</${tag}>`,
    '    </testcase>',
  ];
}
