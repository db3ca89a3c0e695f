import { button, describeInBrowser, textOf, visit } from '../test/browser.js';
import { followLink, startGameWithSecret } from '../test/capoccione.js';

/** Holds back the requests that match the pattern, until the returned function is called. */
async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

describeInBrowser('the page on a slow link', () => {
  it('lets the player give up while a hint is on its way', async () => {
    const page = await startGameWithSecret('RRNNV');
    await holdRequests(page, '**/hint');
    for (const name of ['Hint', 'Give up', 'Yes, give up']) await button(page, name).press('Enter');
    expect(await textOf(page, '.game-result p')).toBe('The secret was RRNNV');
  });

  it('stays on the screen that the user opened while a new game was on its way', async () => {
    const page = await visit('/#/capoccione');
    const release = await holdRequests(page, '**/games');
    await button(page, 'Start playing').press('Enter');
    await followLink(page, 'Solve a game on your table');
    await page.locator('.solver').waitFor();
    release();
    // The page stores the setup as soon as it has the new game.
    await page.waitForFunction(() => sessionStorage['arbitro.capoccione-setup.1']);
    expect(await page.evaluate('location.hash')).toBe('#/solver?board=partita');
  });

  it.each([
    ['Start playing', '/games'],
    ['Against bots', '/deal'],
  ])('stays on the solver when the answer to "%s" comes late', async (name, lastRequest) => {
    const page = await visit('/');
    const release = await holdRequests(page, `**${lastRequest}`);
    await button(page, name).press('Enter');
    await followLink(page, 'Solver');
    await page.locator('.solver').waitFor();
    const answered = page.waitForEvent('requestfinished', (request) =>
      request.url().endsWith(lastRequest),
    );
    release();
    await answered;
    // The next two frames give the page time to act on the answer.
    await page.evaluate('new Promise(requestAnimationFrame)');
    await page.evaluate('new Promise(requestAnimationFrame)');
    expect(await page.evaluate('location.hash')).toMatch(/^#\/solver/);
  });
});
