import { logarithm } from './bet-cost.js';

it.each([1, 1.999, 2, 3, 1000, 1e6])('computes the logarithm of %d', (value) => {
  expect(logarithm(value)).toBeCloseTo(Math.log(value), 9);
});
