// A team's rule that changes what it is given must not change the game.
import { inspect } from 'node:util';
import { actionOf, log, seeded, TWO } from '../../../test/notation.js';
import { unoWith } from '../../../test/team-rules.js';

const SLIPS = {
  'hand.pop()': ({ hand }) => hand.pop(),
  'hand.splice()': ({ hand }) => hand.splice(0, 2),
  'hand.sort()': ({ hand }) => hand.sort(),
  'players.reverse()': ({ table }) => table.players.reverse(),
  'hands[seat] = 1': ({ table, seat }) => (table.hands[seat] = 1),
  'known[seat].pop()': ({ table, seat }) => table.known[seat]?.pop(),
  'turn = 0': ({ table }) => (table.turn = 0),
  'top.colour = red': ({ table }) => (table.top.colour = 'red'),
  'discards[0].face = 0': ({ table }) => table.discards[0] && (table.discards[0].face = '0'),
  'scores[0] = 999': ({ table }) => (table.match.scores[0] = 999),
  'called.push()': ({ table, seat }) => table.called.push(seat),
  'rules.length = 0': ({ table }) => (table.rules.length = 0),
  'card.colour = red': ({ action }) => action.card && (action.card.colour = 'red'),
  'action.kind = draw': ({ action }) => (action.kind = 'draw'),
};

function matchUnder(slip) {
  const hook = (attempt) => void slip(attempt);
  const uno = unoWith({ forbids: hook, excuses: hook, effect: hook });
  return uno.simulateMatch({ random: seeded(1), players: 3, points: 1, rules: ['ours'] }).log;
}

const UNHARMED_MATCH = matchUnder(() => {});

it.each(Object.entries(SLIPS))('a rule that does %s changes nothing', (_name, slip) => {
  expect(matchUnder(slip)).toBe(UNHARMED_MATCH);
});

it('a rule does not see its own changes when it is next asked', () => {
  const sizes = [];
  const uno = unoWith({
    forbids: ({ table, action }) => void (action.kind === 'draw' && sizes.push(table.hands.pop())),
  });
  const table = uno.openTable(['Ada', 'Ben'], { face: '7', colour: 'red' }, ['ours']);
  uno.checkAction(table, actionOf('draw Ada'));
  uno.checkAction(table, actionOf('draw Ada'));
  expect(sizes).toEqual([7, 7]);
});

it('a rule that adds a field to the table fails by its name', () => {
  const uno = unoWith({ forbids: ({ table }) => void (table.seen = true) });
  expect(uno.replayMatch(log(`${TWO} / 7 red`), { rules: ['ours'] }).error).toMatchObject({
    code: 'rule-failed',
    message: expect.stringContaining('the rule ours failed in forbids'),
  });
});

it('a rule can spread, clone, serialise and print the table', () => {
  let seen;
  const uno = unoWith({
    forbids({ table }) {
      const copies = [{ ...table }, structuredClone(table), JSON.parse(JSON.stringify(table))];
      seen = { copies, printed: inspect(table) };
    },
  });
  const table = uno.openTable(['Ada', 'Ben'], { face: '7', colour: 'red' }, ['ours']);
  uno.checkAction(table, actionOf('draw Ada'));
  expect(seen).toEqual({ copies: [table, table, table], printed: inspect(table) });
});
