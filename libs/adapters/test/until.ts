import { setTimeout } from 'node:timers/promises';

/** Waits for a condition to become true, and fails the test if it does not. */
export async function until(isTrue) {
  for (let tries = 0; tries < 800 && !(await isTrue()); tries++) await setTimeout(10);
  expect(await isTrue()).toBe(true);
}
