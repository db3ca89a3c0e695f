// The fixtures were written by release dff98b0. Every later release must match them as they are.
import { seededRandom } from '@arbitro/adapters/random';
import { createBot, dealMatch, dealRound, nextBotAction } from '@arbitro/domain-uno';
import { replayMatch, simulateMatch, takeAction, viewMatch } from '@arbitro/domain-uno';
import { digest, fixture, runCommand } from '../../test/release.js';
import { hostMatch, playWithoutStore, refereeByHand } from './dff98b0-program.js';

const NAMES = 'Ada Ben Cleo Dan Eva Flo Gus Hal Ida Jo'.split(' ');

const withSortedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const digestOfData = (data) => digest(JSON.stringify(data, withSortedKeys));

/** Returns the fields that the release's views had. A later release may add others. */
function releasedFieldsOfView(match, name) {
  const { status, top, turn, penalty, direction, winner, players, you } = viewMatch(match, name);
  const counts = players.map(({ cards, points, called }) => [cards, points, called]);
  return [status, top, turn, penalty, direction, winner, counts, you.hand, you.actions];
}

/** Lets the default bot take 200 actions, and digests every line, event and view. */
function playOn(update, random) {
  const bot = createBot(random);
  const history = [];
  while (history.length < 200 && update.ok) {
    const { match, lines, events } = update.value;
    history.push([
      lines,
      events,
      match.table.players.map((name) => releasedFieldsOfView(match, name)),
    ]);
    const next = nextBotAction(match, () => bot);
    update = next ? takeAction(match, next.player, next.action, random) : dealRound(match, random);
  }
  return digestOfData(history);
}

it.each(fixture('dff98b0/commands'))('$command keeps its output', ({ command, output }) => {
  expect(digest(runCommand(command))).toBe(output);
});

it('a seed keeps its simulated match, and that log keeps its events', () => {
  for (const pinned of fixture('dff98b0/simulations')) {
    const { log } = simulateMatch({ ...pinned, random: seededRandom(pinned.seed) });
    const events = digestOfData(replayMatch(log).steps.map((step) => step.events));
    expect({ ...pinned, log: digest(log), events }).toEqual(pinned);
  }
});

it('a seed keeps its deal, and the default bot keeps its play', () => {
  for (const pinned of fixture('dff98b0/deals')) {
    const random = seededRandom(pinned.seed);
    const play = playOn(dealMatch(NAMES.slice(0, pinned.players), random, pinned), random);
    expect({ ...pinned, play }).toEqual(pinned);
  }
});

it.each(fixture('dff98b0/matches'))('a match stored with $name plays on', ({ match, play }) => {
  const update = { ok: true, value: { match, lines: [], events: [] } };
  expect(playOn(update, seededRandom(1))).toBe(play);
});

it('a program written against the release runs', async () => {
  expect(refereeByHand(['2 players', 'Ada', 'Ben', '7 red', '+4 blue Ada', 'uno Ada'])).toEqual([
    'Round 1 opens with 7 red',
    'Ada plays +4 and calls blue',
    'Ben draws 4 cards',
    'Ben misses a turn',
    'cannot-call',
  ]);
  expect(playWithoutStore(seededRandom(1))).toBe('Cleo');
  expect(await hostMatch(seededRandom(1))).toBe('Ada');
});
