// The lines that a whole match adds to the kata's game: hands, calls, challenges, passes, swaps and
// rounds.
import { lastRemarks, lastStep, log, reader } from '../../test/notation.js';
import { checkLog } from '../index.js';

const startWith = (settings) => `3 players / Ada / Ben / Cleo / ${settings} / 7 red`;
const TWO_CARDS = startWith('2 cards / 50 points');
const BLUFF = `${TWO_CARDS} / hand Ada 3 red, +4 / +4 blue Ada`;
const WON = `${TWO_CARDS} / skip red Ada / draw Cleo / 1 red Ada`;
const SCORED = `${WON} / hand Ben joker, 9 blue / hand Cleo +2 red, 0 red, 1 red`;
const SEVEN_ZERO = startWith('rules seven-zero / 2 cards');
const NO_CARDS_TO_DRAW = `5 players / Ada / Ben / Cleo / Dan / Eva / rules single-deck draw-again / 20 cards
  7 red${' / draw Ada'.repeat(7)}`;

it.each([
  [`${BLUFF} / challenge Ben won`, 'Ada 5 cards left / Ben 2 cards left / Ben to play'],
  [`${TWO_CARDS} / +4 blue Ada / challenge Ben lost`, 'Ben 8 cards left / Cleo to play'],
  [`${TWO_CARDS} / 1 red Ada / caught Ada`, 'Ada 3 cards left / Ben to play'],
  [`${TWO_CARDS} / draw Ada / pass Ada`, 'Ben to play'],
  [SCORED, 'Ada scores 80 and has 80 / Ada wins the match'],
  [`${WON} / round Ben reverse red`, 'Ada to play'],
  [`${TWO_CARDS} / round Ben skip red`, 'wrong call / Cleo to play'],
  [`${SEVEN_ZERO} / 7 blue Ada`, 'Ada 1 card left / Ada to swap'],
  [
    `${SEVEN_ZERO} / 7 blue Ada / swap Ada Cleo`,
    'Ada 2 cards left / Cleo 1 card left / Ben to play',
  ],
  [
    `${SEVEN_ZERO} / 0 red Ada`,
    'Ada 2 cards left / Ben 1 card left / Cleo 2 cards left / Ben to play',
  ],
  [`${NO_CARDS_TO_DRAW} / pass Ada / pass Ben`, 'Cleo to play'],
  [`${NO_CARDS_TO_DRAW} / +2 red Ben`, 'Ben 19 cards left / Cleo 21 cards left / Dan to play'],
  [
    `${startWith('rules stacking four-on-two')} / +2 red Ada / +4 red Ben / draw Cleo`,
    'Cleo 13 cards left / Ada to play',
  ],
])('gives the right remarks on the last line (%#)', async (text, remarks) => {
  expect(await lastRemarks(text)).toBe(remarks);
});

it.each([
  [`${SCORED} / round Ben 1 red`, 'game-over', 'the match is over: Ada has won it'],
  [`${SEVEN_ZERO} / 7 blue Ada / swap Ada Clio`, 'unknown-player', 'did you mean Cleo?'],
  [`${SEVEN_ZERO} / 7 blue Ada / draw Ben`, 'swap-pending', 'Ada must first swap'],
  [`${TWO_CARDS} / draw Ada / pass Ada / draw Ada`, 'not-your-turn', 'Ada has passed'],
  [
    `${TWO_CARDS} / +4 red Ada / challenge Ben lost / draw Ben`,
    'not-your-turn',
    'lost the challenge',
  ],
  [`${TWO_CARDS} / hand Ben 1 red`, 'hand-size', 'Ben holds 2 cards, and this hand shows 1'],
  [`${BLUFF} / hand Ada 4 red`, 'hand-differs', 'Ada is known to hold 3 red'],
  [`${NO_CARDS_TO_DRAW} / draw Ben`, 'nothing-to-draw', 'Ben must play or pass'],
  [`${TWO_CARDS} / hand Ada 1 red, 2 red / joker red Ada`, 'not-held', 'Ada does not hold joker'],
  [
    `${startWith('rules play-drawn / 2 cards')} / hand Ada 1 red, 2 red / draw Ada
     hand Ada 3 red, 1 red, 2 red / 1 red Ada`,
    'not-the-drawn-card',
    'Ada drew 3 red',
  ],
  [
    `${startWith('rules official / 2 cards')} / hand Ada 0 red, 0 red`,
    'impossible-card',
    'one 0 red',
  ],
  [`${startWith('3 cards')} / uno Ada`, 'cannot-call', 'Ada holds 3 cards'],
  [`${TWO_CARDS} / caught Ada`, 'cannot-catch', 'had nothing to call'],
  [`${TWO_CARDS} / uno Ada / 1 red Ada / caught Ada`, 'cannot-catch', 'Ada has called UNO'],
  [`${TWO_CARDS} / 1 red Ada / draw Ben / caught Ada`, 'cannot-catch', 'too late'],
  [`${BLUFF} / challenge Cleo won`, 'cannot-challenge', 'aimed at Ben'],
  [`${TWO_CARDS} / challenge Ada won`, 'cannot-challenge', 'the top card is 7 red'],
  [`${BLUFF} / draw Cleo / challenge Ben won`, 'cannot-challenge', 'play has gone on'],
  ['2 players / Ada / Ben / +4 red / challenge Ada won', 'cannot-challenge', "is nobody's"],
  [`${BLUFF} / hand Ben ${'1 red, '.repeat(6)} / challenge Ben won`, 'cannot-challenge', 'shown'],
  [`${BLUFF} / challenge Ben lost`, 'wrong-outcome', 'Ada held 3 red when playing the +4'],
  [
    `${TWO_CARDS} / +4 red Ada / hand Ada joker / challenge Ben won`,
    'wrong-outcome',
    'no red card',
  ],
  [`${TWO_CARDS} / pass Ada`, 'cannot-pass', 'Ada must play or draw'],
  [`${TWO_CARDS} / pass Ben`, 'cannot-pass', "it is Ada's turn"],
  [`${startWith('rules stacking')} / +2 red Ada / pass Ben`, 'cannot-pass', '2 cards are waiting'],
  [`${TWO_CARDS} / 7 blue Ada / swap Ada Ben`, 'cannot-swap', 'the rule seven-zero would allow it'],
  [`${SEVEN_ZERO} / 7 blue Ada / swap Ada Ada`, 'cannot-swap', 'with another player'],
  [`${SEVEN_ZERO} / 7 blue Ada / swap Ben Ada`, 'cannot-swap', 'it is Ada who owes'],
  [`${TWO_CARDS} / round Ben 1 red`, 'round-not-over', 'nobody has won round 1'],
])('explains the fault in the last line (%#)', (text, code, message) => {
  expect(lastStep(text).fault).toMatchObject({ code, message: expect.stringContaining(message) });
});

it('reports the rounds, the scores and the winner of the match', async () => {
  expect(await checkLog(reader(log(SCORED)))).toMatchObject({
    rounds: 1,
    scores: [{ player: 'Ada', points: 80 }, { points: 0 }, { points: 0 }],
    matchWinner: 'Ada',
  });
});
