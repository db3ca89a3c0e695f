// Turns a scenario into a case that the grader can run.
import type { Case, Suspect } from './exam-types.js';
import { topicsTestedBy, type JudgedLine } from './judged-line.js';
import { parsePrintedLine } from './printed-line.js';
import { playScenario, type Scenario } from './scenario.js';
import { smallerScenarios, testsSomethingNew } from './smaller-scenarios.js';
import { findSuspects, type TranscriptPlace } from './suspects.js';

/** Pass `lines` if the scenario has already been played. */
export function caseOf(
  scenario: Scenario,
  lines: readonly JudgedLine[] = playScenario(scenario),
): Case {
  const places = lines.flatMap(placesOf);
  const placeAfterTheEnd: TranscriptPlace = { logIndex: lines.length };
  const placeOf = (line: number): TranscriptPlace => places[line - 1] ?? placeAfterTheEnd;
  // The log starts with the number of players and their names.
  const openingIndex = 1 + scenario.names.length;
  const movesUpTo = (line: number): number => Math.max(placeOf(line).logIndex - openingIndex, 0);

  function suspectsAt(line: number, got: string | null): Suspect[] {
    return findSuspects(lines, placeOf(line), got === null ? null : parsePrintedLine(got));
  }

  function* smaller(line: number): Generator<Case> {
    for (const candidate of smallerScenarios(scenario, lines, movesUpTo(line))) {
      const candidateLines = playScenario(candidate);
      if (!testsSomethingNew(candidateLines, lines)) yield caseOf(candidate, candidateLines);
    }
  }

  return {
    args: [],
    input: toText(lines.map(({ text }) => text)),
    expected: toText(lines.flatMap(({ text, remarks }) => [text, ...remarks])),
    isAnswer: (text) => text.includes('#'),
    suspectsAt,
    ruleAt: (line, got) => suspectsAt(line, got)[0]!.rule,
    topicsBefore: (line) =>
      lines.slice(openingIndex, placeOf(line).logIndex).flatMap(topicsTestedBy),
    cutAfter: (line) => caseOf({ ...scenario, moves: scenario.moves.slice(0, movesUpTo(line)) }),
    smaller,
  };
}

/** A line of the log appears in the transcript as its echo, followed by its remarks. */
function placesOf({ remarks }: JudgedLine, logIndex: number): TranscriptPlace[] {
  return [{ logIndex }, ...remarks.map((_, remarkIndex) => ({ logIndex, remarkIndex }))];
}

const toText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
