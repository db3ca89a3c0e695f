// Decides which topics may have caused a wrong reply, and which rule the program then broke.
// In this file, `printed` is what the program printed in that place, or null if its output had ended.
import { markBet } from '../game/marks.js';
import { LAST_STEP, rulesAt } from '../steps/requirements.js';
import type { Suspect } from './exam-types.js';
import type { PrintedReply } from './printed-reply.js';
import type { PlayedTurn, Scenario } from './scenario.js';
import { basicRuleAt, replyRuleOf, ruleOf, setupRulesOf, type TopicRule } from './topics.js';

const ONLY_REPLIES = 'The program prints one reply a move, and nothing else.';
const MODE_HINT = 'The argument is "allenamento" or "partita", in lower case.';
const NO_REPLY_AFTER_THE_END = 'A game that is over gives no further reply.';

/** Lists the suspects, the most likely first, if the first wrong line is the reply at this index. */
export function findSuspects(
  scenario: Scenario,
  played: readonly PlayedTurn[],
  turnIndex: number,
  printed: PrintedReply | null,
): Suspect[] {
  const turn = played[turnIndex];
  return turn
    ? suspectsForTurn(turn, turnIndex, printed)
    : suspectsAfterLastReply(scenario, played, printed);
}

/** The reply to this turn is wrong or missing. */
function suspectsForTurn(
  turn: PlayedTurn,
  turnIndex: number,
  printed: PrintedReply | null,
): Suspect[] {
  const { status, upTo } = turn.gameAfter;
  const main = printed ? ruleBrokenBy(printed, turn) : replyRuleOf(turn);
  const suspects = [{ ...main, rule: withHints(main, turn, turnIndex, printed) }];

  // A program that never detects a win also says "Game over" when the twelfth bet wins.
  if (status === 'won' && main.topic !== 'win') suspects.push(ruleOf('win'));
  // If a program leaves out an empty reply, its next reply appears in this place.
  if (turn.reply === '' && main.topic !== 'marks') suspects.push(basicRuleAt(upTo));
  return [...suspects, ...suspectsForSetup(turn, turnIndex, main)];
}

/** Adds sentences to the rule for a program that did not reply at all. */
function withHints(
  { topic, rule }: TopicRule,
  { gameAfter }: PlayedTurn,
  turnIndex: number,
  printed: PrintedReply | null,
): string {
  if (printed?.looksLikeReply) return rule;
  const sentences = printed ? [ONLY_REPLIES, rule] : [rule];
  // A program that expects `Partita` may refuse to play, and so fail at the simplest bet.
  const mayRefuseTheMode = topic === 'marks' && turnIndex === 0 && gameAfter.upTo === LAST_STEP;
  if (mayRefuseTheMode) sentences.push(MODE_HINT);
  return sentences.join(' ');
}

/** Finds the rule that a wrong reply most likely breaks. */
function ruleBrokenBy(printed: PrintedReply, turn: PlayedTurn): TopicRule {
  const { status, mode, upTo } = turn.gameAfter;
  const isGameOverExpected = status === 'surrendered' || status === 'lost';
  if (printed.saysGameOver && !isGameOverExpected) {
    if (mode === 'allenamento') return ruleOf('allenamento');
    if (rulesAt(upTo).hasLimit) return ruleOf('twelfth bet');
  }
  if (status !== 'playing') return replyRuleOf(turn);
  if (printed.saysWin) return ruleOf('win');
  // Repeated colours can explain a wrong number of marks, but not marks that are written wrongly.
  return hasWrongNumberOfMarks(printed, turn) ? replyRuleOf(turn) : basicRuleAt(upTo);
}

function hasWrongNumberOfMarks({ marks }: PrintedReply, { move, gameAfter }: PlayedTurn): boolean {
  if (!marks) return false;
  const expected = markBet(gameAfter.secret, move);
  return marks.beccati !== expected.beccati || marks.quasiBeccati !== expected.quasiBeccati;
}

/** The reply may also be wrong because the program has the wrong mode or the wrong secret. */
function suspectsForSetup(turn: PlayedTurn, turnIndex: number, main: TopicRule): Suspect[] {
  const setupRules = setupRulesOf(turn, turnIndex);
  if (turn.gameAfter.upTo < LAST_STEP) return setupRules;

  // The exam of the final game has no topics about the secret. A wrong secret gives wrong marks, so
  // `marks` is suspected instead. It cannot explain a mistake in the limit on bets.
  const isAboutTheLimit = main.topic === 'twelfth bet' || main.topic === 'allenamento';
  return setupRules.flatMap((setup): Suspect[] => {
    if (setup.topic === 'allenamento') return [setup];
    return isAboutTheLimit ? [] : [{ topic: 'marks', rule: `${main.rule} ${setup.rule}` }];
  });
}

/** All replies were right, but then the program printed another line, or failed. */
function suspectsAfterLastReply(
  { upTo, turns }: Scenario,
  played: readonly PlayedTurn[],
  printed: PrintedReply | null,
): Suspect[] {
  const lastTopic = replyRuleOf(played.at(-1)!).topic;
  const hasMovesAfterTheEnd = turns.length > played.length;
  if (hasMovesAfterTheEnd && printed?.looksLikeReply)
    return [{ topic: lastTopic, rule: NO_REPLY_AFTER_THE_END }];

  // The program may have taken one of Mastro's secrets for a bet, and replied to it.
  const rulesOnExtraSecrets = played
    .flatMap(setupRulesOf)
    .filter(({ topic }) => topic === 'new secret' || topic === 'refused secret');
  return [
    { topic: basicRuleAt(upTo).topic, rule: ONLY_REPLIES },
    { topic: lastTopic, rule: hasMovesAfterTheEnd ? NO_REPLY_AFTER_THE_END : ONLY_REPLIES },
    ...rulesOnExtraSecrets,
  ];
}
