// House rules can make it impossible to go on playing. The library must then say so, and never
// hang.
import { seeded } from '../../test/notation.js';
import { dealt, seat, valueOf } from '../../test/rooms.js';
import { unoWith } from '../../test/team-rules.js';
import { createBot } from '../index.js';

const PLAYERS = ['Alice', 'Bob'];
const options = { rules: ['ours'] };

const unoForbidding = (...kinds) =>
  unoWith({ forbids: ({ action }) => kinds.includes(action.kind) && 'not here' });

const deadEndError = (message) =>
  expect.objectContaining({ name: 'RuleError', code: 'no-way-on', message });

describe.each([
  [unoForbidding('play', 'draw', 'pass'), /^the rules single-deck, ours leave \w+ no action$/],
  [
    unoForbidding('play', 'draw'),
    /^the rules single-deck, ours leave every player nothing but to pass$/,
  ],
])('when the rules make it impossible to go on (%#)', (uno, pattern) => {
  const message = expect.stringMatching(pattern);
  const random = seeded(1);

  it('a playout throws a RuleError, or refuses', () => {
    const playout = uno.dealPlayout(PLAYERS, random, options).value;
    const pass = { kind: 'pass', player: playout.turn };
    expect(() => playout.legalActions()).toThrow(deadEndError(message));
    expect(playout.check(pass)).toEqual({ code: 'no-way-on', message });
    expect(() => playout.apply(pass)).toThrow(pattern);
  });

  it('the view, takeAction, nextBotAction and simulateMatch give the same reason', () => {
    const { match } = uno.dealMatch(PLAYERS, random, options).value;
    expect(uno.viewMatch(match, 'Alice')).toMatchObject({ stopped: message, you: { actions: [] } });
    expect(uno.takeAction(match, 'Alice', 'pass Alice', random).refusal).toEqual({
      code: 'no-way-on',
      message,
    });
    expect(() => uno.nextBotAction(match, () => createBot(random))).toThrow(deadEndError(message));
    expect(() => uno.simulateMatch({ random, ...options })).toThrow(deadEndError(message));
  });

  it('a room gives the reason, and its bots stop', async () => {
    const { rooms, id, Ada, wait } = await dealt({ ...options, bots: 1, pace: 0 }, { uno });
    await wait(120_000);
    const { stopped, news } = await valueOf(rooms.find(id, Ada));
    expect(stopped).toEqual(message);
    expect(news.filter(({ text }) => text.startsWith('The bots stop'))).toHaveLength(1);
    expect((await rooms.act(id, Ada, 'pass Ada')).refusal).toEqual({ code: 'no-way-on', message });
  });
});

it('a player who can only pass is not a dead end, while another player can play', () => {
  const uno = unoWith({
    forbids: ({ seat, action }) => seat === 0 && ['play', 'draw'].includes(action.kind) && 'wait',
  });
  const { log } = uno.simulateMatch({ random: seeded(1), players: 2, points: 1, ...options });
  expect(log).toMatch(/^pass Alice$/m);
  expect(uno.replayMatch(log).steps.at(-1).table.winner).toBe(1);
});

it('nothing is dealt when the rules allow no opening card', async () => {
  const uno = unoForbidding('round');
  const random = seeded(1);
  const message = 'the rules single-deck, ours allow no opening card';
  const refusal = { code: 'no-way-on', message };
  expect(uno.dealMatch(PLAYERS, random, options).refusal).toEqual(refusal);
  expect(uno.dealPlayout(PLAYERS, random, options).refusal).toEqual(refusal);
  expect(() => uno.simulateMatch({ random, ...options })).toThrow(deadEndError(message));
  expect(() => uno.simulateGame({ random, ...options })).toThrow(
    deadEndError('the rules ours let no game be played to its end'),
  );

  const { rooms, id, Ada } = await seat(options, { uno });
  expect((await rooms.deal(id, Ada)).refusal).toEqual(refusal);
  expect((await valueOf(rooms.find(id))).status).toBe('waiting');
});

it('the dealer finds the only opening card that the rules allow', () => {
  const uno = unoWith({
    forbids: ({ action: { kind, card } }) =>
      kind === 'round' && (card.face !== 'joker' || card.colour !== 'green') && 'not that one',
  });
  expect(uno.dealPlayout(PLAYERS, seeded(1), options).value.view().top).toBe('joker green');
});

it.sweep('a simulation stops when the rules let nobody play their last card', () => {
  const uno = unoWith({
    forbids: ({ table, seat, action }) =>
      action.kind === 'play' && table.hands[seat] === 1 && 'stay',
  });
  const endless = { random: seeded(1), players: 2, ...options };
  expect(() => uno.simulateMatch(endless)).toThrow('ours keep a round from ending');
  expect(() => uno.simulateGame(endless)).toThrow('ours keep a game from ending');
});

it('a room reports a rule that throws, saves nothing, and plays on once the rule is fixed', async () => {
  let isBroken = false;
  const uno = unoWith({
    forbids() {
      if (isBroken) throw new Error('a bug');
    },
  });
  const { rooms, id, Ada, store } = await dealt(options, { uno });
  const before = store.rows.get(id);
  const message = 'the rule ours failed';
  isBroken = true;
  expect((await rooms.act(id, Ada, 'draw Ada')).refusal).toEqual({ code: 'rule-failed', message });
  expect((await valueOf(rooms.find(id, Ada))).stopped).toEqual(message);
  expect(store.rows.get(id)).toBe(before);
  isBroken = false;
  expect((await rooms.act(id, Ada, 'draw Ada')).ok).toBe(true);
});
