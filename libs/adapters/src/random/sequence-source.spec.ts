import { defineBoard } from '@arbitro/domain-capoccione';
import { RandomSequenceSource } from './index.js';

it.each([
  [true, ['AA', 'AB', 'AC', 'BA', 'BB', 'BC', 'CA', 'CB', 'CC']],
  [false, ['AB', 'AC', 'BA', 'BC', 'CA', 'CB']],
])('with repeats %s, draws each secret of the board equally often', async (repeats, secrets) => {
  const board = defineBoard({ pegs: 2, colours: 'ABC', repeats }).value;
  const mastro = new RandomSequenceSource(1);
  const counts = {};
  for (let i = 0; i < 500 * secrets.length; i++) {
    const { value } = await mastro.secretFor(board);
    counts[value] = (counts[value] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(secrets);
  for (const count of Object.values(counts)) expect(Math.abs(count - 500)).toBeLessThan(80);
});
