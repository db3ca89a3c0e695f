import fc from 'fast-check';
import { anyKataGame } from '../../test/kata-games.js';
import { actionOf, lastStep, logOf, THREE } from '../../test/notation.js';
import { checkAction, playAction, replayMatch, whoIsToAct } from '../index.js';

const FIELDS_OF_1_0_0 =
  'rules players hands top direction turn winner penalty drawPile discards last'.split(' ');
const RULES_OF_1_0_0 =
  'play-drawn two-player-skip single-deck fair-opening draw-again doubles stacking jump-in'.split(
    ' ',
  );

/** A table as version 1.0.0 would have stored it, without the fields that came later. */
const withOldFieldsOnly = (table) =>
  Object.fromEntries(FIELDS_OF_1_0_0.map((field) => [field, table[field]]));

const ONE_CARD_LEFT = `7 red${' / skip red Alice / draw Carol'.repeat(5)} / 1 red Alice`;

describe('a table that version 1.0.0 stored', () => {
  it.each([
    ['7 red / +4 blue Alice', [], 'challenge Bob won', undefined],
    ['7 red / +4 blue Alice', [], 'challenge Bob lost', undefined],
    ['7 red / +4 blue Alice', ['stacking'], 'challenge Bob won', undefined],
    ['reverse red / +4 blue Carol', [], 'challenge Bob won', undefined],
    ['7 red / +4 blue Alice', [], 'challenge Carol won', 'cannot-challenge'],
    ['7 red / +4 blue Alice / draw Carol', [], 'challenge Bob won', 'cannot-challenge'],
    ['7 red / +2 red Alice', [], 'challenge Bob won', 'cannot-challenge'],
    ['+4 red', [], 'challenge Alice won', 'cannot-challenge'],
    [ONE_CARD_LEFT, [], 'caught Alice', undefined],
    [`${ONE_CARD_LEFT} / draw Bob`, [], 'caught Alice', 'cannot-catch'],
    ['7 red / 5 red Alice', [], 'caught Alice', 'cannot-catch'],
    ['7 red / draw Alice', [], 'pass Alice', undefined],
    ['7 red / 5 red Alice', [], 'pass Alice', 'cannot-pass'],
  ])('after %s under %j, takes "%s" as a new table does', (lines, rules, line, faultCode) => {
    const { table } = lastStep(`${THREE} / ${lines}`, rules);
    const outcome = playAction(withOldFieldsOnly(table), actionOf(line));
    expect(outcome.fault?.code).toBe(faultCode);
    expect(outcome.events).toEqual(playAction(table, actionOf(line)).events);
  });

  it('is in the first round of a match with the default settings', () => {
    const stored = withOldFieldsOnly(lastStep(`${THREE} / 7 red`).table);
    expect(whoIsToAct(stored)).toEqual({ seat: 0, player: 'Alice', to: 'play' });
    expect(playAction(stored, actionOf('draw Alice')).table.match).toEqual({
      handSize: 7,
      target: 500,
      round: 1,
      scores: [0, 0, 0],
      winner: null,
    });
  });

  it('is not changed when an action is checked or played', () => {
    const stored = withOldFieldsOnly(lastStep(`${THREE} / 7 red / +4 blue Alice`).table);
    const before = JSON.stringify(stored);
    checkAction(stored, actionOf('challenge Bob won'));
    playAction(stored, actionOf('challenge Bob won'));
    expect(JSON.stringify(stored)).toBe(before);
  });

  it('plays any card or draw as a new table does, under any rules of that version', () => {
    fc.assert(
      fc.property(anyKataGame, fc.subarray(RULES_OF_1_0_0), (game, rules) => {
        const { steps } = replayMatch(logOf(game), { rules });
        for (let i = 1; i < steps.length; i++) {
          const { action, table, events, fault } = steps[i];
          const outcome = playAction(withOldFieldsOnly(steps[i - 1].table), action);
          expect(outcome.fault).toEqual(fault);
          expect(outcome.events).toEqual(events);
          expect(withOldFieldsOnly(outcome.table)).toEqual(withOldFieldsOnly(table));
        }
      }),
      { numRuns: runs(50) },
    );
  });
});
