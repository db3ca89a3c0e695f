import { LAST_STEP, rulesAt } from '../steps/requirements.js';
import { newStepGame } from '../steps/step-game.js';
import { canVary, parseScenario, varyColours } from './case-notation.js';
import { caseOf } from './case.js';
import type { Case, ExamOptions, Topic } from './exam-types.js';
import { FIXED_CASES } from './fixed-cases.js';
import { randomWholeGame, randomWrongBet } from './random-scenarios.js';
import type { Scenario } from './scenario.js';
import type { TopicName } from './topics.js';

/** `marks` and `repeated colours` each get this many random bets, besides their fixed cases. */
const RANDOM_BETS_PER_TOPIC = 6;

/**
 * Makes the cases for a solution of the Capoccione kata, grouped by topic.
 * Throws a RangeError if `upTo` is not the number of a requirement.
 */
export function capoccioneExam({ random, games = 30, upTo = LAST_STEP }: ExamOptions): Topic[] {
  const game = newStepGame(upTo);
  if (!game.ok) throw new RangeError(game.refusal.message);

  const groups = FIXED_CASES.filter(({ from, to }) => from <= upTo && upTo <= to);
  const names = new Set(groups.map(({ topic }) => topic));
  const topics = [...names].map((name): Topic => {
    const notations = groups.filter(({ topic }) => topic === name).flatMap(({ cases }) => cases);
    return { name, isSettled: true, cases: casesForTopic(name, notations, upTo, random) };
  });

  // Until Mastro can set the secret, there is only one possible game.
  const gameCount = rulesAt(upTo).hasMastro ? games : 0;
  const wholeGames = generateCases(gameCount, () => randomWholeGame(upTo, random));
  if (wholeGames.length > 0)
    topics.push({ name: 'whole games', isSettled: true, isMixed: true, cases: wholeGames });
  return topics;
}

/** A topic has its fixed cases, and a variation of each with other colours. */
function casesForTopic(
  topic: TopicName,
  notations: readonly string[],
  upTo: number,
  random: ExamOptions['random'],
): Case[] {
  const fixedCases: Case[] = [];
  const randomCases: Case[] = [];
  for (const notation of notations) {
    const fixedCase = caseOf(parseScenario(notation, upTo));
    if (!fixedCase) continue;
    fixedCases.push(fixedCase);
    const makeVariation = (): Scenario => parseScenario(varyColours(notation, random), upTo);
    if (canVary(notation)) randomCases.push(...generateCases(1, makeVariation));
  }
  if (topic === 'marks' || topic === 'repeated colours') {
    const makeBet = (): Scenario => randomWrongBet(topic, upTo, random);
    randomCases.push(...generateCases(RANDOM_BETS_PER_TOPIC, makeBet));
  }
  return [...fixedCases, ...randomCases];
}

/** Makes random scenarios until `count` of them have been usable as cases. */
function generateCases(count: number, makeScenario: () => Scenario): Case[] {
  const cases: Case[] = [];
  while (cases.length < count) {
    const testCase = caseOf(makeScenario());
    if (testCase) cases.push(testCase);
  }
  return cases;
}
