import { log, TWO } from '../../test/notation.js';
import { replayLog, tableAt } from '../index.js';

it('a step has only the fields, the moves and the changes of version 1.0.0', () => {
  const { steps } = replayLog(log(`${TWO} / 2 cards / 7 red / uno Alice / draw Bob`));
  const table = expect.objectContaining({ hands: [2, 2] });
  expect(steps).toEqual([
    { line: 5, move: null, table, changes: [{ kind: 'turn', player: 'Alice' }], fault: null },
    { line: 6, move: null, table, changes: [], fault: null },
    {
      line: 7,
      move: { kind: 'draw', player: 'Bob' },
      table,
      changes: [],
      fault: expect.objectContaining({ code: 'not-your-turn' }),
    },
  ]);
});

it('replayLog takes a list of rules', () => {
  const text = log(`${TWO} / 7 red / draw Alice / 5 red Alice`);
  expect(replayLog(text).steps.at(-1).fault.code).toBe('not-your-turn');
  expect(replayLog(text, ['play-drawn']).steps.at(-1).fault).toBeNull();
});

it.each([
  [['stackin'], 'there is no rule "stackin"'],
  ['stacking', 'a list of names'],
])('replayLog throws a RangeError for the rules %j', (rules, message) => {
  expect(() => replayLog('', rules)).toThrow(RangeError);
  expect(() => replayLog('', rules)).toThrow(message);
});

it('replayLog reports skipped titles, and the error that ended the log', () => {
  expect(replayLog(log('Friday / 2 players'))).toMatchObject({
    warnings: [{ line: 1 }],
    error: { line: 2, code: 'too-few-names' },
  });
});

it('tableAt gives the table after any line, up to an unreadable one', () => {
  const replay = replayLog(
    log(`${TWO} / 7 red / 5 red Alice / # a pause / draw Bob / 5 pink Alice`),
  );
  const handsAt = (line) => tableAt(replay, line)?.hands;
  expect([3, 4, 6, 99].map(handsAt)).toEqual([undefined, [7, 7], [6, 7], [6, 8]]);
  expect(replay.error).toMatchObject({ line: 8, code: 'unknown-colour' });
});
