import { findConflict } from './options.js';

const [daily, secret] = ['2026-12-25', 'RRNNV'];

it.each([
  { daily, secret },
  { dodging: true, secret },
  { daily, dodging: true },
  { daily, hints: true },
  { daily, mode: 'allenamento' },
])('names the two options in conflict in %j', (choice) => {
  expect(findConflict(choice)).toMatchObject({
    code: 'conflicting-options',
    options: Object.keys(choice),
  });
});

it.each([
  {},
  { daily, mode: 'partita', hints: false, dodging: false },
  { secret, mode: 'allenamento', hints: true, dodging: false },
  { dodging: true, mode: 'allenamento', hints: true },
])('finds no conflict in %j', (choice) => expect(findConflict(choice)).toBeUndefined());
