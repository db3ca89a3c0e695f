import { lastStep, THREE, TWO } from '../../test/notation.js';

const dealt = (face) => ({
  kind: 'dealt',
  round: 1,
  player: 'Alice',
  card: { face, colour: 'red' },
});

it.each([
  [
    `${THREE} / 7 red / draw Alice`,
    [],
    [
      { kind: 'drew', count: 1, player: 'Alice', cards: 8 },
      { kind: 'turn', player: 'Bob' },
    ],
  ],
  [
    `${THREE} / reverse red`,
    [],
    [dealt('reverse'), { kind: 'reversed' }, { kind: 'turn', player: 'Carol' }],
  ],
  [
    `${THREE} / +4 red`,
    ['stacking'],
    [dealt('+4'), { kind: 'penalty-waiting', count: 4 }, { kind: 'turn', player: 'Alice' }],
  ],
  [
    `${THREE} / 7 red / +2 red Alice`,
    [],
    [
      { kind: 'played', card: { face: '+2', colour: 'red' }, player: 'Alice', cards: 6 },
      { kind: 'drew', count: 2, player: 'Bob', cards: 9 },
      { kind: 'passed-over', player: 'Bob' },
      { kind: 'turn', player: 'Carol' },
    ],
  ],
  [
    `${TWO} / 7 red${' / skip red Alice'.repeat(7)}`,
    [],
    [
      { kind: 'played', card: { face: 'skip', colour: 'red' }, player: 'Alice', cards: 0 },
      { kind: 'won', player: 'Alice' },
    ],
  ],
])('lists what happened in the last line of %s', (text, rules, events) => {
  const step = lastStep(text, rules);
  expect(step.events).toEqual(events);
  // Of these events, only the deal is not a `Change`.
  expect(step.changes).toEqual(events.filter(({ kind }) => kind !== 'dealt'));
});
