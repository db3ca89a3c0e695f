import { actionOf, log, referee, TWO } from '../../../test/notation.js';
import { unoWith } from '../../../test/team-rules.js';
import { createUno } from '../../index.js';

const MESSAGE =
  'the rule ours failed: it gave different answers to the same question, and a rule must be pure';
const PLAYERS = ['Alice', 'Bob', 'Carol'];

/**
 * A `forbids` hook that forbids a kind of action the first time that it is asked, and never again.
 */
function forbidsOnce(kind) {
  let count = 0;
  return ({ action }) => action.kind === kind && count++ === 0 && 'not now';
}

describe('a ban that is taken back', () => {
  it.each([
    ['play', 5],
    ['round', 4],
  ])('of a %s ends a log at line %i', async (kind, line) => {
    const uno = unoWith({ forbids: forbidsOnce(kind) });
    const text = log(`${TWO} / 7 red / 1 red Alice`);
    const { error } = await referee(text, { rules: ['ours'] }, uno);
    expect(error).toEqual({ line, code: 'rule-failed', message: MESSAGE });
  });

  it("names each of the team's rules that could be to blame, and no other", () => {
    const rules = [
      { name: 'fickle', forbids: forbidsOnce('draw') },
      { name: 'lenient', excuses: () => false },
      { name: 'quiet', effect: () => 'none' },
      { name: 'off', forbids: () => false },
    ];
    const uno = createUno({ rules: rules.map((rule) => ({ ...rule, summary: 'A rule.' })) });
    const rulesOn = ['must-play', 'fickle', 'lenient', 'quiet'];
    const table = uno.openTable(PLAYERS, { face: '7', colour: 'red' }, rulesOn);
    expect(() => uno.checkAction(table, actionOf('draw Alice'))).toThrow(
      expect.objectContaining({ publicMessage: 'one of the rules fickle, lenient failed' }),
    );
  });
});
