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
  await page.locator('.keypad').waitFor();
  return page;
}

/** Opens Mastro's link in another browser, as a friend who is ready to bet. */
export async function joinAsFriend(mastro, options) {
  const friend = await visit(await mastro.getByLabel('Link to the game').inputValue(), options);
  await friend.locator('.keypad').waitFor();
  return friend;
}

export const followLink = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Goes to the start screen, and returns the lines of the player's record. */
export async function historyOf(page) {
  await followLink(page, 'Capoccione');
  await page.locator('.start').waitFor();
  return page.locator('.history .game-list li').allTextContents();
}

/** Types a bet, and returns the reply that appears in the row with this number. */
export async function bet(page, keys, number) {
  await page.keyboard.type(`${keys}\n`);
  return textOf(page, `li.row:nth-child(${number}) .reply-text`);
}
