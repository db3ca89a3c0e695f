import fc from 'fast-check';
import { anyMatch } from '../../test/matches.js';
import { modelTranscript } from '../../test/model.js';
import { lastRemarks, lastStep, log, logOf, reader, referee } from '../../test/notation.js';
import { checkLog, inferRules, playAction, replayMatch } from '../index.js';

const table = (settings) => `3 players / Ada / Ben / Cleo / ${settings} / 7 red`;
const SMALL = table('2 cards / 50 points');
const BLUFF = `${SMALL} / hand Ada 3 red, +4 / +4 blue Ada`;
const WON = `${SMALL} / skip red Ada / draw Cleo / 1 red Ada`;
const SHOWN = `${WON} / hand Ben joker, 9 blue / hand Cleo +2 red, 0 red, 1 red`;
const SEVENS = table('rules seven-zero / 2 cards');
const FULL = `5 players / Ada / Ben / Cleo / Dan / Eva / rules single-deck draw-again / 20 cards
  7 red${' / draw Ada'.repeat(7)}`;

it.each([
  [`${BLUFF} / challenge Ben won`, 'Ada 5 cards left / Ben 2 cards left / Ben to play'],
  [`${SMALL} / +4 blue Ada / challenge Ben lost`, 'Ben 8 cards left / Cleo to play'],
  [`${SMALL} / 1 red Ada / caught Ada`, 'Ada 3 cards left / Ben to play'],
  [`${SMALL} / draw Ada / pass Ada`, 'Ben to play'],
  [SHOWN, 'Ada scores 80 and has 80 / Ada wins the match'],
  [`${WON} / round Ben reverse red`, 'Ada to play'],
  [`${SMALL} / round Ben skip red`, 'wrong call / Cleo to play'],
  [`${SEVENS} / 7 blue Ada`, 'Ada 1 card left / Ada to swap'],
  [`${SEVENS} / 7 blue Ada / swap Ada Cleo`, 'Ada 2 cards left / Cleo 1 card left / Ben to play'],
  [`${SEVENS} / 0 red Ada`, 'Ada 2 cards left / Ben 1 card left / Cleo 2 cards left / Ben to play'],
  [`${FULL} / pass Ada / pass Ben`, 'Cleo to play'],
  [`${FULL} / +2 red Ben`, 'Ben 19 cards left / Cleo 21 cards left / Dan to play'],
  [
    `${table('rules stacking four-on-two')} / +2 red Ada / +4 red Ben / draw Cleo`,
    'Cleo 13 cards left / Ada to play',
  ],
])('judges line %#', async (text, remarks) => {
  expect(await lastRemarks(text)).toBe(remarks);
});

it.each([
  [`${SHOWN} / round Ben 1 red`, 'game-over', 'the match is over: Ada has won it'],
  [`${SEVENS} / 7 blue Ada / swap Ada Clio`, 'unknown-player', 'did you mean Cleo?'],
  [`${SEVENS} / 7 blue Ada / draw Ben`, 'swap-pending', 'Ada must first swap'],
  [`${SMALL} / draw Ada / pass Ada / draw Ada`, 'not-your-turn', 'Ada has passed'],
  [`${SMALL} / +4 red Ada / challenge Ben lost / draw Ben`, 'not-your-turn', 'lost the challenge'],
  [`${SMALL} / hand Ben 1 red`, 'hand-size', 'Ben holds 2 cards, and this hand shows 1'],
  [`${BLUFF} / hand Ada 4 red`, 'hand-differs', 'Ada is known to hold 3 red'],
  [`${FULL} / draw Ben`, 'nothing-to-draw', 'Ben must play or pass'],
  [`${SMALL} / hand Ada 1 red, 2 red / joker red Ada`, 'not-held', 'Ada does not hold joker'],
  [
    `${table('rules play-drawn / 2 cards')} / hand Ada 1 red, 2 red / draw Ada
     hand Ada 3 red, 1 red, 2 red / 1 red Ada`,
    'not-the-drawn-card',
    'Ada drew 3 red',
  ],
  [`${table('rules official / 2 cards')} / hand Ada 0 red, 0 red`, 'impossible-card', 'one 0 red'],
  [`${table('3 cards')} / uno Ada`, 'cannot-call', 'Ada holds 3 cards'],
  [`${SMALL} / caught Ada`, 'cannot-catch', 'had nothing to call'],
  [`${SMALL} / uno Ada / 1 red Ada / caught Ada`, 'cannot-catch', 'Ada has called UNO'],
  [`${SMALL} / 1 red Ada / draw Ben / caught Ada`, 'cannot-catch', 'too late'],
  [`${BLUFF} / challenge Cleo won`, 'cannot-challenge', 'aimed at Ben'],
  [`${SMALL} / challenge Ada won`, 'cannot-challenge', 'the top card is 7 red'],
  [`${BLUFF} / draw Cleo / challenge Ben won`, 'cannot-challenge', 'play has gone on'],
  ['2 players / Ada / Ben / +4 red / challenge Ada won', 'cannot-challenge', "is nobody's"],
  [`${BLUFF} / hand Ben ${'1 red, '.repeat(6)} / challenge Ben won`, 'cannot-challenge', 'shown'],
  [`${BLUFF} / challenge Ben lost`, 'wrong-outcome', 'Ada held 3 red when playing the +4'],
  [`${SMALL} / +4 red Ada / hand Ada joker / challenge Ben won`, 'wrong-outcome', 'no red card'],
  [`${SMALL} / pass Ada`, 'cannot-pass', 'Ada must play or draw'],
  [`${SMALL} / pass Ben`, 'cannot-pass', "it is Ada's turn"],
  [`${table('rules stacking')} / +2 red Ada / pass Ben`, 'cannot-pass', '2 cards are waiting'],
  [`${SMALL} / 7 blue Ada / swap Ada Ben`, 'cannot-swap', 'the rule seven-zero would allow it'],
  [`${SEVENS} / 7 blue Ada / swap Ada Ada`, 'cannot-swap', 'with another player'],
  [`${SEVENS} / 7 blue Ada / swap Ben Ada`, 'cannot-swap', 'it is Ada who owes'],
  [`${SMALL} / round Ben 1 red`, 'round-not-over', 'nobody has won round 1'],
])('explains fault %#', (text, code, words) => {
  expect(lastStep(text).fault).toMatchObject({ code, message: expect.stringContaining(words) });
});

it('reports the rounds, the scores and the winner of the match', async () => {
  expect(await checkLog(reader(log(SHOWN)))).toMatchObject({
    rounds: 1,
    scores: [{ player: 'Ada', points: 80 }, { points: 0 }, { points: 0 }],
    matchWinner: 'Ada',
  });
});

it("lets `without` overrule the log's own rules", () => {
  const { steps } = replayMatch(log(SEVENS), { rules: ['doubles'], without: ['seven-zero'] });
  expect(steps[0].table.rules).toEqual(['doubles']);
});

it.each([
  [`${table('2 cards')} / 7 blue Ada / swap Ada Ben`, ['seven-zero']],
  [`${table('rules stacking')} / +2 red Ada / +4 red Ben`, ['four-on-two']],
  [`${SEVENS} / 7 blue Ada / swap Ada Ben`, []],
])('infers the rules of match %#', async (text, rules) => {
  expect(await inferRules(reader(log(text)))).toEqual({ status: 'found', rules });
});

describe('any match, under any rules,', () => {
  const forAll = (check, numRuns = 300) =>
    fc.assert(fc.asyncProperty(anyMatch, check), { numRuns: runs(numRuns) });
  const transcriptOf = async (text, { rules }) => (await referee(text, { rules })).transcript;

  it('is judged as an independent model judges it', () =>
    forAll(async (match) => {
      expect(await transcriptOf(logOf(match), match)).toBe(modelTranscript(match, match.rules));
    }, 2000));

  it.sweep('is left as it was by an illegal line, and plays on from JSON', async () => {
    const seen = new Set();
    await forAll(async (match) => {
      const { steps } = replayMatch(logOf(match), match);
      steps.slice(1).forEach(({ action, table, fault }, i) => {
        const before = JSON.stringify(steps[i].table);
        const after = JSON.stringify(playAction(JSON.parse(before), action).table);
        if (after !== JSON.stringify(table)) throw new Error(`line ${i} plays on otherwise`);
        if (fault && fault.code !== 'round-not-over') expect(after).toBe(before);
        seen.add(fault?.code);
      });
    });
    // The other tests here prove something only if these matches reach the faults.
    expect([...seen].filter(Boolean)).toHaveLength(19);
  });

  it('has a transcript that is its own transcript', () =>
    forAll(async (match) => {
      const transcript = await transcriptOf(logOf(match), match);
      expect(await transcriptOf(transcript, match)).toBe(transcript);
    }));

  it('stays clean without its hands, and has its rules inferred', () =>
    forAll(async (match) => {
      const blind = match.legalMoves.filter((line) => !line.startsWith('hand'));
      for (const moves of [match.legalMoves, blind]) {
        const text = logOf({ ...match, moves });
        expect((await checkLog(reader(text), match)).faults).toEqual([]);
        expect((await checkLog(reader(text), await inferRules(reader(text)))).faults).toEqual([]);
      }
    }));
});
