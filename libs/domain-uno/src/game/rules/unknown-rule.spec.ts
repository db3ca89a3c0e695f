// Something that was stored under a team's rule may be opened by a program that does not have the
// rule.
import { actionOf, log, reader, seeded, TWO } from '../../../test/notation.js';
import { dealt, valueOf } from '../../../test/rooms.js';
import { team } from '../../../test/team-rules.js';
import {
  checkAction,
  checkLog,
  nextBotAction,
  playAction,
  Playout,
  takeAction,
  viewMatch,
} from '../../index.js';

const PLAYERS = ['Ada', 'Ben'];

describe('a program that lacks a rule names it', () => {
  const rules = ['no-wild-finish'];
  const random = seeded(1);
  const table = team.openTable(PLAYERS, { face: '7', colour: 'red' }, rules);
  const { match } = team.dealMatch(PLAYERS, random, { rules }).value;

  it.each([
    ['checkAction', table, (stored) => checkAction(stored, actionOf('draw Ada'))],
    ['playAction', table, (stored) => playAction(stored, actionOf('draw Ada'))],
    ['viewMatch', match, (stored) => viewMatch(stored)],
    ['takeAction', match, (stored) => takeAction(stored, 'Ada', 'draw Ada', random)],
    ['nextBotAction', match, (stored) => nextBotAction(stored, () => undefined)],
    ['Playout', match, (stored) => new Playout(stored, random)],
  ])('in %s', (_, original, use) => {
    const stored = JSON.parse(JSON.stringify(original));
    expect(() => use(stored)).toThrow('there is no rule "no-wild-finish"');
    expect(stored).toEqual(original);
  });

  it('in the report on a log', async () => {
    const text = log(`${TWO} / rules no-wild-finish / 7 red`);
    expect((await checkLog(reader(text))).error.message).toContain('"no-wild-finish"');
    expect((await team.gradeTranscript(reader(`${text}# Alice to play\n`))).status).toBe('clean');
  });

  it('in its refusal for a room, and does not change the room', async () => {
    const { rooms, anotherServer, store, id, Ada } = await dealt({ rules }, { uno: team });
    const before = store.rows.get(id);
    const server = anotherServer({});
    const answers = [server.find(id), server.act(id, Ada, 'draw Ada'), server.leave(id, Ada)];
    for (const answer of answers)
      expect((await answer).refusal).toEqual({
        code: 'unknown-rule',
        message: 'this table needs the rule no-wild-finish, which this program lacks',
      });
    expect(store.rows.get(id)).toBe(before);
    expect((await valueOf(rooms.find(id))).rules).toContain('no-wild-finish');
  });
});
