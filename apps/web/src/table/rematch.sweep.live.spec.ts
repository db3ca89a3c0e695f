import { accessibilityProblems, describeInBrowser, press, textOf } from '../../test/browser.js';
import { createTable, postTo } from '../../test/table.js';

async function finishedTable(options) {
  const table = await createTable(['Ada', 'Ben'], options);
  for (const route of ['deal', 'end']) await table.post('Ada', route);
  return table;
}

/** Ada starts and ends two rematches. This returns the third, which is still being played. */
async function playRematches({ id, tokens }) {
  let rematch = await postTo(id, tokens.Ada, 'rematch');
  for (let count = 0; count < 2; count++) {
    await postTo(rematch.id, tokens.Ada, 'end');
    rematch = await postTo(rematch.id, tokens.Ada, 'rematch');
  }
  return rematch;
}

describeInBrowser('A rematch in a browser', () => {
  it('is announced on the old result, with the clock, and one tap leads to the latest', async () => {
    const table = await finishedTable({ clock: 600 });
    const pages = { Ada: await table.open(), Ben: await table.open('Ben') };
    for (const page of Object.values(pages)) await page.locator('.scores').waitFor();
    const { id, turn } = await playRematches(table);
    const page = pages[turn];
    await textOf(page, '.next-step', 'The rematch has begun, and it is your turn.');
    expect(Number(await page.getByRole('timer').textContent())).toBeGreaterThan(500);
    await postTo(id, table.tokens[turn], 'leave');
    await textOf(page, '.next-step', 'The rematch has begun, and a bot is playing for you.');
    await press(page, 'Join the rematch');
    await page.locator('.hand').waitFor();
    expect(page.url()).toContain(id);
  });

  it('is offered on the home screen until the player has joined it', async () => {
    const table = await finishedTable();
    const page = await table.open('Ben');
    await page.waitForFunction(`localStorage['arbitro.tables.1']`);
    const { id } = await playRematches(table);
    await page.evaluate(`location.hash = '#/'`);
    const offer = page.getByRole('button', { name: 'Join the rematch Uno with Ada' });
    await offer.waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
    await offer.click();
    expect([await textOf(page, '.you .seat-name'), page.url()]).toEqual([
      'Ben (you)',
      expect.stringContaining(id),
    ]);
    await page.goBack();
    await page.getByRole('link', { name: /^Back to/ }).waitFor();
    expect(await offer.count()).toBe(0);
  });

  it('tells a player that the host has removed them from it', async () => {
    const table = await finishedTable();
    const { id } = await table.post('Ada', 'rematch', { deal: false });
    await postTo(id, table.tokens.Ada, 'remove', { name: 'Ben' });
    const page = await table.open('Ben');
    await textOf(page, '.next-step', 'A rematch is being set up.');
    await press(page, 'Join the rematch');
    expect(await textOf(page, '.lobby .tip')).toBe(
      'The host has removed you from this table. You can still watch.',
    );
  });
});
