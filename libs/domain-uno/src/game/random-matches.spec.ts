import fc from 'fast-check';
import { anyMatch } from '../../test/matches.js';
import { modelTranscript } from '../../test/model.js';
import { logOf, reader, referee } from '../../test/notation.js';
import { checkLog, inferRules, playAction, replayMatch } from '../index.js';

const forAnyMatch = (check, numRuns = 300) =>
  fc.assert(fc.asyncProperty(anyMatch, check), { numRuns: runs(numRuns) });

const transcriptOf = async (text, rules) => (await referee(text, { rules })).transcript;
const faultsOf = async (text, rules) => (await checkLog(reader(text), { rules })).faults;

describe('any match, under any rules,', () => {
  it('is judged as the independent model judges it', () =>
    forAnyMatch(async (match) => {
      expect(await transcriptOf(logOf(match), match.rules)).toBe(
        modelTranscript(match, match.rules),
      );
    }, 2000));

  it.sweep(
    'plays on from a table stored as JSON, and is not changed by an illegal line',
    async () => {
      const faultCodes = new Set();
      await forAnyMatch(async (match) => {
        const { steps } = replayMatch(logOf(match), { rules: match.rules });
        for (let i = 1; i < steps.length; i++) {
          const { line, action, table, fault } = steps[i];
          const before = JSON.stringify(steps[i - 1].table);
          const after = JSON.stringify(table);
          // A `join` line has no action that `playAction` could take.
          if (action && JSON.stringify(playAction(JSON.parse(before), action).table) !== after)
            throw new Error(`line ${line} gives another table`);
          if (fault) faultCodes.add(fault.code);
          // An early round is the one fault that takes effect.
          if (fault && fault.code !== 'round-not-over') expect(after).toBe(before);
        }
      });
      // The tests in this file prove something only if the random matches run into many kinds of
      // fault.
      expect(faultCodes.size).toBe(20);
    },
  );

  it('has a transcript that stays the same when it is refereed as a log', () =>
    forAnyMatch(async (match) => {
      const transcript = await transcriptOf(logOf(match), match.rules);
      expect(await transcriptOf(transcript, match.rules)).toBe(transcript);
    }));

  it('has no fault in its legal lines, with or without hands, under its own or the inferred rules', () =>
    forAnyMatch(async (match) => {
      const withoutHands = match.legalMoves.filter((line) => !line.startsWith('hand'));
      for (const moves of [match.legalMoves, withoutHands]) {
        const text = logOf({ ...match, moves });
        const inference = await inferRules(reader(text));
        expect(await faultsOf(text, match.rules)).toEqual([]);
        expect(await faultsOf(text, inference.rules)).toEqual([]);
      }
    }));
});
