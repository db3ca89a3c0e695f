// Scenarios made from the seed. A seed must keep its cases, so keep the order of the calls to `random`.
import { MODES } from '../game/mode.js';
import { COLOURS, type Sequence } from '../game/sequence.js';
import { rulesAt } from '../steps/requirements.js';
import type { ExamOptions } from './exam-types.js';
import { SURRENDER, type Scenario, type Turn } from './scenario.js';
import { testsRepeatedColours } from './topics.js';

type Random = ExamOptions['random'];

const CHANCE_OF_PARTITA = 0.7;
const CHANCE_OF_WINNING_LAST_MOVE = 0.7;

/** This is more than the limit of a partita, so that some games are lost. */
const MAX_RANDOM_BETS = 14;

/** Requirement 5 does not say whether bets are limited, so its games end before the twelfth. */
const STEP_WITH_UNCLEAR_LIMIT = 5;
const MAX_TURNS_WITH_UNCLEAR_LIMIT = 11;

const randomSequence = (length: number, random: Random): Sequence =>
  Array.from({ length }, () => COLOURS[Math.floor(random() * COLOURS.length)]!.initial).join('');

/** Makes a partita with one wrong bet. Only for `repeated colours` do repeats affect its marks. */
export function randomWrongBet(
  topic: 'marks' | 'repeated colours',
  upTo: number,
  random: Random,
): Scenario {
  for (;;) {
    const secret = randomSequence(MODES.partita.length, random);
    const bet = randomSequence(MODES.partita.length, random);
    const topicOfBet = testsRepeatedColours(secret, bet) ? 'repeated colours' : 'marks';
    if (bet !== secret && topicOfBet === topic)
      return { upTo, mode: 'partita', turns: [{ secrets: [secret], move: bet }] };
  }
}

/** Makes a game of random bets, followed by the right bet or a surrender, unless the limit comes first. */
export function randomWholeGame(upTo: number, random: Random): Scenario {
  const { modes, restarts, wrongBet } = rulesAt(upTo);
  const hasBets = wrongBet !== undefined;
  const mode = random() < CHANCE_OF_PARTITA ? 'partita' : modes.at(-1)!;
  const { length, maxBets } = MODES[mode];
  const fixedSecret = randomSequence(length, random);
  const nextSecret = (): Sequence => (restarts ? randomSequence(length, random) : fixedSecret);

  const betCount = hasBets ? Math.floor(random() * (MAX_RANDOM_BETS + 1)) : 0;
  const turns: Turn[] = Array.from({ length: betCount }, () => ({
    secrets: [nextSecret()],
    move: randomSequence(length, random),
  }));
  const lastSecret = nextSecret();
  const endsWithWin = hasBets && random() < CHANCE_OF_WINNING_LAST_MOVE;
  turns.push({ secrets: [lastSecret], move: endsWithWin ? lastSecret : SURRENDER });

  const maxTurns = upTo === STEP_WITH_UNCLEAR_LIMIT ? MAX_TURNS_WITH_UNCLEAR_LIMIT : maxBets;
  return { upTo, mode, turns: turns.slice(0, maxTurns ?? turns.length) };
}
