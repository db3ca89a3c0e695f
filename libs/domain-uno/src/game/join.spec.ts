// A player who joins a match between two rounds.
import { lastRemarks, log, reader, TWO } from '../../test/notation.js';
import { checkLog, inferRules, parseAction, parseLogAction } from '../index.js';
import { playAction, Referee, replayMatch } from '../index.js';

const START = `${TWO} / 2 cards / 7 red`;
const WON = `${START} / skip red Alice / 5 red Alice`;
const lastStepOf = (text) => replayMatch(log(text)).steps.at(-1);

it.each([
  [`${WON} / join Dora / round Bob 3 green / 4 green Bob`, 'Bob 1 card left / Dora to play'],
  [`${WON} / JOIN Dora / round dora 3 green / draw DORA`, 'Dora 3 cards left / Alice to play'],
  [`${WON} / join Dora / round Alice reverse red`, 'Dora to play'],
  [`${WON} / join Dora / hand Bob 9 blue, joker`, 'Alice scores 59 and has 59'],
  [`${WON} / hand Bob 9 blue, joker / join Dora / hand Dora`, ''],
  [`${START} / join Dora`, 'wrong call / Alice to play'],
  [`${START} / join Dora / draw Dora`, 'wrong player / Alice to play'],
])('%s gets "%s"', async (text, remarks) => {
  expect(await lastRemarks(text)).toBe(remarks);
});

const FULL_TABLE = Array.from({ length: 98 }, (_, i) => `join P${i}`).join(' / ');

it.each([
  [`${START} / join Dora`, 'cannot-join', 'only between two rounds'],
  [`${WON} / join bob`, 'cannot-join', 'Bob is at this table already'],
  [`${WON} / join Dora / join DORA`, 'cannot-join', 'Dora is at this table already'],
  [`${WON} / ${FULL_TABLE} / join Dora`, 'cannot-join', 'at most 100 players'],
  [
    `${WON.replace('2 cards', '2 cards / 9 points')} / hand Bob 9 blue, 1 red / join Dora`,
    'game-over',
    'the match is over',
  ],
])('an illegal join has a code and a reason (%#)', (text, code, reason) => {
  expect(lastStepOf(text).fault).toMatchObject({ code, message: expect.stringContaining(reason) });
});

it("a newcomer is in a report's scores at once, and in its hands from her first round", async () => {
  const playersIn = async (text) => {
    const { hands, scores } = await checkLog(reader(log(text)));
    return [hands, scores].map((list) => list.map(({ player }) => player).join(' '));
  };
  expect(await playersIn(`${WON} / join Dora`)).toEqual(['Alice Bob', 'Alice Bob Dora']);
  expect(await playersIn(`${WON} / join Dora / round Bob 3 red`)).toEqual([
    'Alice Bob Dora',
    'Alice Bob Dora',
  ]);
});

it('a replay gives a join its own field, and leaves the earlier tables alone', () => {
  const { steps } = replayMatch(log(`${WON} / join Dora`));
  expect(steps.at(-2).table.players).toEqual(['Alice', 'Bob']);
  expect(steps.at(-1)).toMatchObject({
    action: null,
    join: { kind: 'join', player: 'Dora' },
    events: [{ kind: 'joined', player: 'Dora' }],
    table: { hands: [0, 2, 0], match: { scores: [0, 0, 0] } },
  });
});

it('parseLogAction reads a join for playAction, and parseAction refuses it', () => {
  const { table } = playAction(lastStepOf(WON).table, parseLogAction('join Dora').value);
  expect(table.players).toEqual(['Alice', 'Bob', 'Dora']);
  expect(parseAction('join Dora').refusal.code).toBe('not-an-action');
});

it('a join can be taken back', () => {
  const referee = new Referee();
  for (const line of log(`${WON} / join Dora`).split('\n')) referee.read(line);
  expect(referee.undo()).toBe('join Dora');
  expect(referee.table.players).toEqual(['Alice', 'Bob']);
});

it('inference finds the rule without which the round before a join is not won', async () => {
  const text = `${START} / 5 red Alice / 5 red Alice / join Dora / round Dora 3 red / draw Dora`;
  expect(await inferRules(reader(log(text)))).toEqual({ status: 'found', rules: ['doubles'] });
});
