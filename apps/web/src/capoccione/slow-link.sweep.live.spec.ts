import { button, describeInBrowser, textOf } from '../../test/browser.js';
import { startGameWithSecret } from '../../test/capoccione.js';

/** Holds back the requests that match the pattern, until the returned function is called. */
async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

describeInBrowser('Capoccione on a slow link', () => {
  it('lets the player give up while a hint is on its way', async () => {
    const page = await startGameWithSecret('RRNNV');
    await holdRequests(page, '**/hint');
    for (const name of ['Hint', 'Give up', 'Yes, give up']) await button(page, name).press('Enter');
    expect(await textOf(page, '.game-result p')).toBe('The secret was RRNNV');
  });
});
