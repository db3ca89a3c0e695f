import { displayReply, WON } from '../game/replies.js';
import type { Case } from './ports.js';
import { perform, typed, type Played, type Script, type Turn } from './script.js';
import { isAnswer, suspectsIn, topicsOf } from './suspects.js';

/** This requirement answers the right bet with a count, against its own words, and need not end there. */
const COUNTS_THE_WIN = 8;

function* cuts(turns: readonly Turn[], line: number): Generator<readonly Turn[]> {
  yield turns.slice(line - 1, line);
  yield turns.slice(Math.max(line - 2, 0), line);
  yield turns.slice(0, line);
  for (let at = 0; at < turns.length; at++) yield turns.toSpliced(at, 1);
}

function caseFrom(script: Script, played: readonly Played[]): Case {
  const { upTo, mode, turns } = script;
  return {
    args: [mode],
    input: `${typed(script).flat().join('\n')}\n`,
    expected: played.map(({ reply }) => `${reply}\n`).join(''),
    accepts: (expected, got) =>
      got === displayReply(expected) ||
      (upTo === COUNTS_THE_WIN && expected === WON && got === '5'),
    isAnswer,
    suspectsAt: (line, got) => suspectsIn(script, played, line - 1, got),
    ruleAt: (line) => suspectsIn(script, played, line - 1, played[line - 1] ? null : '')[0]!.rule,
    topicsBefore: (line) => played.slice(0, line - 1).flatMap(topicsOf),
    cutAfter: (line) => caseFrom({ ...script, turns: turns.slice(0, line) }, played.slice(0, line)),
    *smaller(line) {
      for (const fewer of cuts(turns, line)) {
        const smaller = fewer.length < turns.length && caseOf({ ...script, turns: fewer });
        if (smaller) yield smaller;
      }
    },
  };
}

/**
 * Undefined for a game that the statement does not settle at this step, or that would end on an
 * empty reply, which nobody can tell from none.
 */
export function caseOf(script: Script): Case | undefined {
  const played = perform(script);
  const last = played?.at(-1)?.reply;
  if (!played || !last) return undefined;
  const goesOnAfterTheWin = last === WON && script.turns.length > played.length;
  return script.upTo === COUNTS_THE_WIN && goesOnAfterTheWin ? undefined : caseFrom(script, played);
}
