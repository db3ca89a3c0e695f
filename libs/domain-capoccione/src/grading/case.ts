// Turns a scenario into a case that the grader can run.
import { displayReply, WON } from '../game/replies.js';
import type { Case, Suspect } from './exam-types.js';
import { looksLikeReply, parsePrintedReply } from './printed-reply.js';
import { inputOf, playScenario, type PlayedTurn, type Scenario, type Turn } from './scenario.js';
import { findSuspects } from './suspects.js';
import { topicsTestedBy } from './topics.js';

/**
 * At this requirement the statement contradicts itself: its example answers the right bet with `5`
 * instead of `Bravone!`. Both replies are accepted, and the game need not end there.
 */
const STEP_WITH_UNCLEAR_WIN = 8;

/** Returns undefined if the scenario does not fit its requirement, or cannot be graded fairly. */
export function caseOf(scenario: Scenario): Case | undefined {
  const played = playScenario(scenario);
  const lastTurn = played?.at(-1);
  if (!played || !lastTurn) return undefined;
  // An empty reply at the end of the output cannot be told apart from a missing one.
  if (lastTurn.reply === '') return undefined;
  const hasMovesAfterTheWin =
    lastTurn.gameAfter.status === 'won' && scenario.turns.length > played.length;
  if (scenario.upTo === STEP_WITH_UNCLEAR_WIN && hasMovesAfterTheWin) return undefined;
  return buildCase(scenario, played);
}

function buildCase(scenario: Scenario, played: readonly PlayedTurn[]): Case {
  const { upTo, mode, turns } = scenario;

  function accepts(expected: string, got: string): boolean {
    const isCountForWin = upTo === STEP_WITH_UNCLEAR_WIN && expected === WON && got === '5';
    return isCountForWin || got === displayReply(expected);
  }

  function suspectsAt(line: number, got: string | null): Suspect[] {
    const printed = got === null ? null : parsePrintedReply(got, mode);
    return findSuspects(scenario, played, line - 1, printed);
  }

  function ruleAt(line: number): string {
    // The program's line is not known here. Assume a missing reply, or else one reply too many.
    const isReplyExpected = played[line - 1] !== undefined;
    return suspectsAt(line, isReplyExpected ? null : '')[0]!.rule;
  }

  function* smaller(line: number): Generator<Case> {
    for (const fewerTurns of subsetsOf(turns, line)) {
      if (fewerTurns.length >= turns.length) continue;
      const smallerCase = caseOf({ ...scenario, turns: fewerTurns });
      if (smallerCase) yield smallerCase;
    }
  }

  return {
    args: [mode],
    input: inputOf(scenario),
    expected: played.map(({ reply }) => `${reply}\n`).join(''),
    accepts,
    isAnswer: looksLikeReply,
    suspectsAt,
    ruleAt,
    topicsBefore: (line) => played.slice(0, line - 1).flatMap(topicsTestedBy),
    cutAfter: (line) =>
      buildCase({ ...scenario, turns: turns.slice(0, line) }, played.slice(0, line)),
    smaller,
  };
}

/** Lists the turns to try if the reply to `failedTurn`, counted from 1, was wrong. */
function* subsetsOf(turns: readonly Turn[], failedTurn: number): Generator<readonly Turn[]> {
  // First try that turn alone, then with the turn before it, and then with all turns before it.
  yield turns.slice(failedTurn - 1, failedTurn);
  yield turns.slice(Math.max(failedTurn - 2, 0), failedTurn);
  yield turns.slice(0, failedTurn);
  for (const index of turns.keys()) yield turns.toSpliced(index, 1);
}
