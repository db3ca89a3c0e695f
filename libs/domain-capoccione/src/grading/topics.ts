// The topics of the exam, the rule behind each, and which of them a turn tests.
import { COLOURS, type Sequence } from '../game/sequence.js';
import { FACTORY_SEQUENCE, rulesAt } from '../steps/requirements.js';
import type { PlayedTurn } from './scenario.js';

// The statement writes `Arrenditi`, `Partita` and `Allenamento`, so the rules point out the lower case.
const SURRENDER_LINE = 'Giving up is the line "arrenditi", in lower case.';

/** The rule of each topic, as the report states it. */
const RULES = {
  'repeated colours':
    'Each peg of the secret and of the bet earns one mark at most. Find all the OKs first, and then look for QUASIs among the other pegs.',
  win: 'Betting the secret, and nothing else, gets "Bravone!" and ends the game.',
  'twelfth bet':
    'In a partita, the twelfth wrong bet, and no other bet, gets "Game over" and ends the game. The argument is "partita", in lower case.',
  surrender: `${SURRENDER_LINE} It gets "Game over! La Sequenza Segreta era: " with the initials of the secret, and ends the game.`,
  allenamento:
    'An allenamento has sequences of four colours, and no limit on bets. The argument is "allenamento", in lower case.',
  'factory sequence': `Unless the first line is a sequence, the secret is ${FACTORY_SEQUENCE}.`,
  'refused secret': `Mastro may not set ${FACTORY_SEQUENCE}. It gets no reply, and the next line is read in its place.`,
  'no factory sequence': `${FACTORY_SEQUENCE} is a secret like any other.`,
  'new secret': "After a wrong bet, the next line is Mastro's new secret.",
  'one secret': 'The secret stays as it is for the whole game, and each bet is judged afresh.',
};

/** The rules of `wrong bet` and `marks` depend on the requirement, so they are in `BASIC_RULES`. */
export type TopicName = keyof typeof RULES | 'wrong bet' | 'marks';

export interface TopicRule {
  readonly topic: TopicName;
  readonly rule: string;
}

export const ruleOf = (topic: keyof typeof RULES): TopicRule => ({ topic, rule: RULES[topic] });

/** The most basic reply of the game, from each requirement on. Before 5 there are no bets. */
const BASIC_RULES: readonly (TopicRule & { readonly from: number })[] = [
  { from: 1, topic: 'surrender', rule: `${SURRENDER_LINE} It gets "Game over!".` },
  { from: 2, ...ruleOf('surrender') },
  { from: 5, topic: 'wrong bet', rule: 'A wrong bet gets "Nada!".' },
  {
    from: 8,
    topic: 'marks',
    rule: 'A wrong bet gets the number of colours that are in their place.',
  },
  {
    from: 9,
    topic: 'marks',
    rule: 'A wrong bet gets the initials of the colours in their place, in order, or an empty line.',
  },
  {
    from: 11,
    topic: 'marks',
    rule: 'A wrong bet gets an OK for each colour in its place, between commas, or an empty line.',
  },
  {
    from: 12,
    topic: 'marks',
    rule: 'A wrong bet gets an OK for each colour in its place, then a space and a QUASI for each one elsewhere, with commas between marks of the same kind. A bet with no marks gets an empty line.',
  },
];

/** Repeated colours matter only from this requirement on, which introduces QUASI. */
const FIRST_STEP_WITH_QUASI = 12;

/** The rule for a wrong bet at this requirement, or for a surrender if there are no bets yet. */
export function basicRuleAt(upTo: number): TopicRule {
  const { topic, rule } = BASIC_RULES.findLast(({ from }) => from <= upTo)!;
  return { topic, rule };
}

/** Whether the marks for this bet depend on how a program counts repeated colours. */
export function testsRepeatedColours(secret: Sequence, bet: Sequence): boolean {
  return COLOURS.some(({ initial }) => {
    const inSecret = positionsOf(initial, secret);
    const inBet = positionsOf(initial, bet);
    const canPairInSeveralWays = inSecret.length * inBet.length > 1;
    return canPairInSeveralWays && inSecret.join() !== inBet.join();
  });
}

const positionsOf = (colour: string, sequence: Sequence): number[] =>
  [...sequence].flatMap((peg, position) => (peg === colour ? [position] : []));

/** The rule that decides the reply to this turn. */
export function replyRuleOf({ move, gameAfter }: PlayedTurn): TopicRule {
  const { status, upTo, secret } = gameAfter;
  switch (status) {
    case 'won':
      return ruleOf('win');
    case 'lost':
      return ruleOf('twelfth bet');
    case 'surrendered':
      // At requirement 1 there is no secret to show yet.
      return upTo === 1 ? basicRuleAt(upTo) : ruleOf('surrender');
    case 'playing':
      return upTo >= FIRST_STEP_WITH_QUASI && testsRepeatedColours(secret, move)
        ? ruleOf('repeated colours')
        : basicRuleAt(upTo);
  }
}

/** The rules about the mode and the secret that a program must also follow to get this turn right. */
export function setupRulesOf({ secrets, gameAfter }: PlayedTurn, turnIndex: number): TopicRule[] {
  const { hasMastro, factory, restarts } = rulesAt(gameAfter.upTo);
  const rules: TopicRule[] = [];
  if (gameAfter.mode === 'allenamento') rules.push(ruleOf('allenamento'));
  if (hasMastro && secrets.length === 0) rules.push(ruleOf('factory sequence'));
  if (secrets.length > 1) rules.push(ruleOf('refused secret'));
  if (hasMastro && !factory && gameAfter.secret === FACTORY_SEQUENCE)
    rules.push(ruleOf('no factory sequence'));
  if (turnIndex > 0) rules.push(ruleOf(restarts ? 'new secret' : 'one secret'));
  return rules;
}

/** All the topics that a right reply to this turn shows to work. */
export const topicsTestedBy = (turn: PlayedTurn, turnIndex: number): TopicName[] =>
  [replyRuleOf(turn), ...setupRulesOf(turn, turnIndex)].map(({ topic }) => topic);
