import { accessibilityProblems, button, describeInBrowser, isInView } from '../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../test/browser.js';
import { createTable, handOf } from '../../test/table.js';

async function dealtTable(options) {
  const table = await createTable(['Ada', 'Ben'], { latecomers: true, cards: 2, ...options });
  await table.post('Ada', 'deal');
  return table;
}

async function openSecondTab(first) {
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, 'Leave the queue').waitFor();
  return second;
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

describeInBrowser('A latecomer in a browser', () => {
  it('asks for a seat, is seen waiting, and plays from the next round', async () => {
    const table = await dealtTable();
    const ada = await table.open();
    const late = await visit(`/#/table/${table.id}`, { viewport: { width: 320, height: 568 } });
    await late.getByLabel('Your name').fill('Mary Ann');
    expect(await textOf(late, '.name-offer', 'Mary')).toBe(
      'A name is one short word, so you will play as Mary-Ann.',
    );
    expect(await isInView(late, '.latecomer-panel button')).toBe(true);
    await press(late, 'Ask for a seat');
    expect(await textOf(ada, '.queue-summary')).toBe('Mary-Ann waits to join');
    await textOf(late, '.latecomer-panel', 'You play from round 2');
    await late.reload();
    await textOf(late, '.latecomer-panel', 'You play from round 2');
    expect(await accessibilityProblems(late)).toEqual([]);

    await table.playUntil(({ status }) => status === 'round-over');
    await textOf(late, '.scores .queue', 'Mary-Ann (you)');
    await table.post('Ben', 'deal');
    await press(late, 'Go to round 2');
    expect(await textOf(late, '.you .seat-name')).toBe('Mary-Ann (you)');
    await button(late, 'Menu').press('Enter');
    expect(await textOf(late, '.standings li', 'Mary-Ann')).toMatch(/0 points$/);
    await button(ada, 'Go to round 2').waitFor();
    expect(await ada.locator('.standings li').count()).toBe(2);
  });

  it('is left out of the scores of a round that ended while a player was offline', async () => {
    const table = await dealtTable();
    await table.queue('Cleo');
    const ada = await table.open();
    await ada.locator('.hand').waitFor();
    await ada.context().setOffline(true);
    await textOf(ada, '.status-banner', 'offline');
    await table.playUntil(({ status }) => status === 'round-over');
    await table.post('Ben', 'deal');
    await ada.context().setOffline(false);
    expect(await textOf(ada, '.scores .standings')).not.toContain('Cleo');
  });

  it('leaves the queue, asks again, and is told when the host removes her', async () => {
    const table = await dealtTable();
    await table.queue('Cleo');
    const [ada, cleo] = [await table.open(), await table.open('Cleo')];
    await press(cleo, 'Leave the queue');
    await cleo.locator('.uno-screen[data-busy=false] form').waitFor();
    expect([(await table.view()).queue, await cleo.locator('.tip').count()]).toEqual([[], 0]);
    await cleo.getByLabel('Your name').fill('Cleo');
    await cleo.keyboard.press('Enter');
    await button(cleo, 'Leave the queue').waitFor();

    await press(ada, 'Menu');
    await press(ada, 'Remove Cleo');
    await textOf(cleo, '[role=alert]', 'The host has removed you');
    expect(await cleo.getByLabel('Your name').inputValue()).toBe('Cleo');
  });

  it('keeps a half-typed name when the round ends', async () => {
    const table = await dealtTable();
    const page = await visit(`/#/table/${table.id}`, PHONE);
    await page.getByLabel('Your name').fill('Cle');
    await table.playUntil(({ status }) => status === 'round-over');
    expect(await page.locator('.scores').getByLabel('Your name').inputValue()).toBe('Cle');
  });

  it('is not told of a removal when she leaves the queue in another tab', async () => {
    const table = await dealtTable();
    await table.queue('Cleo');
    const first = await table.open('Cleo');
    const second = await openSecondTab(first);
    await press(first, 'Leave the queue');
    await button(second, 'Ask for a seat').waitFor();
    expect(await second.locator('.tip').allTextContents()).toEqual([]);
  });

  it('keeps her new place when she returns to a tab that knew her old one', async () => {
    const table = await dealtTable();
    await table.queue('Cleo');
    const first = await table.open('Cleo');
    const second = await openSecondTab(first);
    await setHidden(second, true);
    await press(first, 'Leave the queue');
    await first.locator('.uno-screen[data-busy=false]').getByLabel('Your name').fill('Dora');
    await first.keyboard.press('Enter');
    await first.locator('.uno-screen[data-busy=false]', { hasText: 'queue, Dora' }).waitFor();
    await setHidden(second, false);
    expect(await textOf(second, '.latecomer-panel', 'Dora')).toMatch(/^You are in the queue, Dora/);
  });

  it('has a seat in the rematch if the match ends first', async () => {
    const table = await dealtTable({ rounds: 1 });
    await table.queue('Cleo');
    const cleo = await table.open('Cleo');
    await textOf(cleo, '.latecomer-panel', 'You play in the rematch');
    for (const route of ['end', 'rematch']) await table.post('Ada', route);
    await press(cleo, 'Join the rematch');
    expect(await textOf(cleo, '.you .seat-name')).toBe('Cleo (you)');
    expect((await handOf(cleo)).length).toBeGreaterThanOrEqual(2);
  });

  it('can only watch if the table takes no latecomers', async () => {
    const table = await dealtTable({ latecomers: false });
    const page = await visit(`/#/table/${table.id}`, PHONE);
    await textOf(page, '.prompt', 'you are watching');
    expect(await button(page, 'Ask for a seat').count()).toBe(0);
  });

  it.each([true, false])('is let in unless the host turns it off: %s', async (latecomers) => {
    const page = await visit('/#/play', PHONE);
    await page.getByLabel('Your name').fill('Mary Ann');
    const toggle = page.getByRole('switch', { name: /^Latecomers/ });
    if (!latecomers) await toggle.click();
    const answer = page.waitForResponse('**/tables');
    await press(page, 'Open a table');
    expect((await (await answer).json()).table).toMatchObject({ latecomers, host: 'Mary-Ann' });
  });
});
