import { readFileSync } from 'node:fs';
import { button, visit } from './browser.js';

export const START = '2 players\nAlice\nBob\n7 red\n';

export const example = (name) =>
  readFileSync(new URL(`../../../examples/${name}.uno`, import.meta.url), 'utf8');

export const textIn = (page) => page.getByLabel('The log').inputValue();

export const openFile = (page, name, text) =>
  page.setInputFiles('[type=file]', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export const downloadOf = async (page, name) =>
  (await Promise.all([page.waitForEvent('download'), button(page, name).press('Enter')]))[0];

export async function refereeing(log, options) {
  const page = await visit('/#/uno', options);
  await page.getByLabel('The log').fill(log);
  return page;
}

/** Over the whole log, through the clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByLabel('The log').press('Control+a');
  await page.keyboard.press('Control+v');
}
