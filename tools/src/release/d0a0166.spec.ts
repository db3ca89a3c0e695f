// The fixtures were written by release d0a0166. Every later release must match them as they are.
import { MemoryRoomNotifier, MemoryRoomStore } from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { isRoom } from '@arbitro/domain-uno';
import { digestOfBotPlay, digestsOfExam, digestsOfSimulations } from '../../test/d0a0166.js';
import { playToEnd, restoreRoom } from '../../test/d0a0166.js';
import { digest, fixture, runCommand } from '../../test/release.js';
import { followBots, gradeByHand, holdArena, judgeByHand } from './d0a0166-program.js';
import { playOut, wireBothKatas } from './d0a0166-program.js';

it.each(fixture('d0a0166/commands'))('$command keeps its output', ({ command, output }) => {
  expect(digest(runCommand(command))).toBe(output);
});

it.each(fixture('d0a0166/simulations'))('seed $seed keeps its logs under $name', (pinned) => {
  expect(digestsOfSimulations(pinned)).toEqual({ game: pinned.game, match: pinned.match });
});

it.each(fixture('d0a0166/bots'))('seed $seed keeps the play of $level under $name', (pinned) => {
  expect(digestOfBotPlay(pinned)).toBe(pinned.play);
});

// A later report may have more fields.
it.each(fixture('d0a0166/arenas'))('$command keeps its report', ({ command, report }) => {
  expect(JSON.parse(runCommand(command))).toMatchObject(report);
});

it.each(fixture('d0a0166/team-arenas'))(
  "seed $seed keeps an arena's report under a team's rules",
  async ({ seed, level, report }) => {
    expect(await holdArena(seed, level)).toMatchObject(report);
  },
);

it.each(fixture('d0a0166/exams'))('seed $seed keeps the cases of the $kata grader', (pinned) => {
  expect(digestsOfExam(pinned)).toEqual(pinned.topics);
});

// The program `true` prints nothing, so it fails. A later CSV may have more columns at its end.
it.each(fixture('d0a0166/csv-columns'))('$command keeps its columns', ({ command, columns }) => {
  const [header] = runCommand(command, '', { exitCode: 1 }).split('\r\n');
  expect(`${header},`.slice(0, columns.length + 1)).toBe(`${columns},`);
});

it.each(fixture('d0a0166/rooms'))('a room stored $name plays on', async (stored) => {
  expect(isRoom(stored.room)).toBe(true);
  const restored = await restoreRoom(stored, new MemoryRoomStore(), new MemoryRoomNotifier());
  const { id, rooms } = restored;
  expect((await rooms.find(id, 'Ada')).value).toMatchObject({ ...stored.view, id });
  expect(await playToEnd(restored)).toEqual(stored.end);
});

it('a program written against the release runs', async () => {
  expect(judgeByHand()).toEqual([
    'a wild may not be the last card',
    ['house-rule', 'no-wild-finish'],
    undefined,
    ['joker'],
  ]);
  expect(playOut(seededRandom(1))).toEqual(['Ada', 'Ada', 'Ada']);
  expect(await followBots()).toEqual({ kind: 'match-won', player: 'Alice' });
  expect(await wireBothKatas()).toEqual([
    'playing',
    '# Ada to play',
    ['over', 2, [undefined, 'hasty', 'random']],
  ]);
  expect(await gradeByHand(seededRandom(1))).toEqual([100, 0, 1]);
});
