import { textOf, visit } from './browser.js';

export async function hideSecret(secret, { hints = true, ...options } = {}) {
  const page = await visit('/#/capoccione', options);
  await page.getByLabel('I do, as Mastro').check();
  await page.getByLabel('Allow hints').setChecked(hints);
  await page.keyboard.type(`${secret}\n`);
  await page.getByLabel('Link to the game').waitFor();
  return page;
}

export async function startGameWithSecret(secret, options) {
  const page = await hideSecret(secret, options);
  await page.getByRole('link', { name: 'Start guessing' }).click();
  await page.locator('.board').waitFor();
  return page;
}

/** Types a bet, and returns the reply that appears in the row with this number. */
export async function bet(page, keys, number) {
  await page.keyboard.type(`${keys}\n`);
  return textOf(page, `li.row:nth-child(${number}) .reply-text`);
}
