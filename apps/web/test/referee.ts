import { readFileSync } from 'node:fs';
import { button, visit } from './browser.js';

export const LOG_HEADER = '2 players\nAlice\nBob\n7 red\n';

export const example = (name) =>
  readFileSync(new URL(`../../../examples/${name}.uno`, import.meta.url), 'utf8');

export const editorTextOf = (page) => page.getByLabel('The log').inputValue();

export const openFile = (page, name, text) =>
  page.setInputFiles('[type=file]', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Presses a button, and returns the download that it starts. */
export async function downloadOf(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).press('Enter');
  return download;
}

export async function openRefereeWith(log, options) {
  const page = await visit('/#/uno', options);
  await page.getByLabel('The log').fill(log);
  return page;
}

/** Replaces the whole log with a text from the clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByLabel('The log').press('Control+a');
  await page.keyboard.press('Control+v');
}
