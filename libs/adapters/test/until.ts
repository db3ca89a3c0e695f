import { setTimeout } from 'node:timers/promises';

export async function until(isSo) {
  for (let tries = 0; tries < 800 && !(await isSo()); tries++) await setTimeout(10);
  expect(await isSo()).toBe(true);
}
