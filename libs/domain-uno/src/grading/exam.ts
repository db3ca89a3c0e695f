import type { Random } from '../dealer/random.js';
import { parseScenario } from './case-notation.js';
import { caseOf } from './case.js';
import type { Case, ExamOptions, Topic } from './exam-types.js';
import { FIXED_CASES } from './fixed-cases.js';
import { randomVariation, randomWholeGame } from './random-scenarios.js';
import { playScenario } from './scenario.js';
import { isOpenTopic } from './topics.js';

/** Makes the cases for a solution of the Uno kata, grouped by topic. Each is a log with its transcript. */
export function unoExam({ random, games = 30 }: ExamOptions): Topic[] {
  const topics: Topic[] = Object.entries(FIXED_CASES).map(([name, notations]) => {
    const fixed = notations.map(parseScenario);
    const variations = fixed.map((scenario) => randomVariation(scenario, random));
    const cases = [...fixed, ...variations].map((scenario) => caseOf(scenario));
    return { name, isSettled: !isOpenTopic(name), cases };
  });

  const wholeGames = Array.from({ length: games }, () => wholeGameCase(random));
  if (wholeGames.length > 0)
    topics.push({ name: 'whole games', isSettled: true, isMixed: true, cases: wholeGames });

  const settledTopics = topics.filter(({ isSettled }) => isSettled);
  const openTopics = topics.filter(({ isSettled }) => !isSettled);
  return [...settledTopics, ...openTopics];
}

/** Simulates games until it finds one in which the statement decides every move. */
function wholeGameCase(random: Random): Case {
  for (;;) {
    const scenario = randomWholeGame(random);
    const lines = playScenario(scenario);
    if (lines.every(({ ambiguity }) => ambiguity === undefined)) return caseOf(scenario, lines);
  }
}
