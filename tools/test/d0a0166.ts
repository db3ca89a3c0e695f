// These functions wrote the fixtures in release/d0a0166, when they ran on that release. The tests
// run them again on today's code, so a change here needs the same care as a change to a fixture.
import { MemoryRoomServices } from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { createBot, Rooms } from '@arbitro/domain-uno';
import { unoExam } from '@arbitro/domain-uno/grading';
import { teamUno } from '../src/release/d0a0166-program.js';
import { digest } from './release.js';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dan', 'Eva', 'Flo'];
const ACTIONS_TO_PLAY = 150;

/** Lets bots of one level play, and digests every log line and the actions that each player had. */
export function digestOfBotPlay({ seed, players, rules, level }) {
  const random = seededRandom(seed);
  const names = NAMES.slice(0, players);
  const bot = createBot(random, { level });
  const history = [];
  let update = teamUno.dealMatch(names, random, { rules });
  while (update.ok && history.length < ACTIONS_TO_PLAY) {
    const { match, lines } = update.value;
    history.push([lines, names.map((name) => teamUno.viewMatch(match, name).you.actions)]);
    const next = teamUno.nextBotAction(match, () => bot);
    update = next
      ? teamUno.takeAction(match, next.player, next.action, random)
      : teamUno.dealRound(match, random);
  }
  return digest(JSON.stringify(history));
}

/** Digests a simulated game that has mistakes in it, and a simulated match. */
export function digestsOfSimulations({ seed, players, rules }) {
  const options = { players, rules };
  const game = teamUno.simulateGame({ ...options, random: seededRandom(seed), mistakes: 0.1 });
  const match = teamUno.simulateMatch({ ...options, random: seededRandom(seed), points: 100 });
  return { game: digest(JSON.stringify([game.log, game.mistakeLines])), match: digest(match.log) };
}

/** Gives the name of each topic of an exam, with a digest of its cases. */
export function digestsOfExam({ kata, seed, games, upTo }) {
  const createExam = { uno: unoExam, capoccione: capoccioneExam }[kata];
  return createExam({ random: seededRandom(seed), games, upTo }).map(({ name, cases }) => {
    const texts = cases.map(({ args, input, expected }) => [args, input, expected]);
    return [name, digest(JSON.stringify(texts))];
  });
}

/** Saves a room of the fixture under a new id. Each person's token is their name. */
export async function restoreRoom(stored, store, notifier) {
  const id = crypto.randomUUID();
  for (let version = 0; version < stored.version; version++)
    await store.save({ ...stored.room, id }, version, { lines: version === 0 ? stored.lines : [] });
  const services = new MemoryRoomServices({ now: stored.now });
  return { id, services, rooms: new Rooms(store, notifier, services, { uno: teamUno }) };
}

/**
 * Plays a room until its match is over. Ada deals, and takes her first action in each turn.
 * Nobody else acts, so only the bots and the clock can move the other seats on.
 */
export async function playToEnd({ id, services, rooms }) {
  const findView = async () => (await rooms.find(id, 'Ada')).value;
  let view = await findView();
  while (view.status !== 'over') {
    if (view.turn === null) await rooms.deal(id, 'Ada');
    else if (view.turn === 'Ada') await rooms.act(id, 'Ada', view.you.actions[0]);
    else await services.advance(view.clock?.in ?? view.pace);
    view = await findView();
  }
  let log = '';
  for await (const chunk of (await rooms.log(id)).value) log += chunk;
  return { winner: view.winner, round: view.round, log: digest(log) };
}
