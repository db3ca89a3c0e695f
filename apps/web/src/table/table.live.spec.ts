import { copyFileSync } from 'node:fs';
import {
  accessibilityProblems,
  button,
  describeInBrowser,
  doubleTap,
  insecureUrlOf,
} from '../../test/browser.js';
import { PHONE, press, restartServer, slowDown, textOf, visit } from '../../test/browser.js';
import { handOf } from '../../test/table.js';

/** Opens a table from the page, with options that the page does not offer. */
async function openTable(address, options) {
  const page = await visit(address, PHONE);
  await page.route('**/tables', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), pace: 0, ...options } }),
  );
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('One round').check();
  await press(page, 'Open a table');
  await page.getByLabel('Link to the table').waitFor();
  return page;
}

async function join(host, name) {
  const page = await visit(await host.getByLabel('Link to the table').inputValue(), PHONE);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByLabel('Link to the table').waitFor();
  return page;
}

/** This script makes the page keep the text of every response, including streams. */
const RECORD_RESPONSES = `{
  const fetched = (window.fetched = []), real = fetch;
  window.fetch = async (...args) => {
    const response = await real(...args), i = fetched.push('') - 1;
    response.clone().body.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (fetched[i] += text) })).catch(() => {});
    return response;
  };
}`;

/** This script presses the first button of its list that exists. It never calls UNO. */
const MAKE_A_MOVE = `{
  const wanted = ['.catch', '[data-action=challenge]', '.colour-picker button', '.hand button [data-face="+4"]',
    '.hand button', '[data-action=draw]', '[data-action=pass]'];
  const next = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
  next?.click();
}`;

/**
 * The stream can show a change before its request is answered. Until then, commands are dropped.
 */
const waitUntilIdle = (page) => page.locator('.uno-screen[data-busy=false]').waitFor();

async function pressWhenIdle(page, name) {
  await button(page, name).waitFor();
  await waitUntilIdle(page);
  await button(page, name).press('Enter');
}

describeInBrowser('A table in a browser', () => {
  it.sweep(
    'does not use the Authorization header, and follows a table that is restored from a backup',
    async () => {
      const ada = await openTable('/#/play');
      await restartServer((file) => copyFileSync(file, `${file}.backup`));
      const request = ada.waitForRequest('**/bots');
      await pressWhenIdle(ada, 'Add a bot');
      const { authorization, 'seat-token': token } = (await request).headers();
      expect([authorization, token]).toEqual([undefined, expect.any(String)]);
      await textOf(ada, '[role=status]', '2 of 10 seats');
      await restartServer((file) => copyFileSync(`${file}.backup`, file));
      await textOf(ada, '[role=status]', '1 of 10 seats');
    },
  );

  it.sweep(
    'plays two people and a bot over plain HTTP, through a reload and a restart',
    async () => {
      const ada = await openTable(insecureUrlOf('/#/play'), { cards: 4 });
      expect(await ada.evaluate('isSecureContext')).toBe(false);
      await ada.getByLabel('The link, as a QR code').waitFor();
      const ben = await join(ada, '<b>Ben');
      await pressWhenIdle(ada, 'Add a bot');
      await textOf(ada, '.seat-list', 'Alice');
      await pressWhenIdle(ada, 'Deal');
      await ben.locator('.hand').waitFor();

      const hand = await handOf(ben);
      await ben.addInitScript(RECORD_RESPONSES);
      await ben.reload();
      await ben.locator('.hand').waitFor();
      expect(await handOf(ben)).toEqual(hand);
      await restartServer(() => textOf(ben, '.status-banner', 'offline'));
      await ben.locator('.status-banner:empty').waitFor({ state: 'attached' });

      const isOver = async (page) => (await page.locator('.scores').count()) > 0;
      while (!(await isOver(ada)) || !(await isOver(ben)))
        for (const page of [ada, ben]) await page.evaluate(MAKE_A_MOVE);

      const tables = (await ben.evaluate('fetched'))
        .join('\n')
        .match(/\{"id":"[^\n]*"status":"playing"[^\n]*\}/g);
      expect(tables.length).toBeGreaterThan(2);
      for (const { you, top, news, discards, ...rest } of tables.map(JSON.parse)) {
        expect([you.name, typeof top, news.filter(({ text }) => /draws \D/.test(text))]).toEqual([
          '<b>Ben',
          'string',
          [],
        ]);
        expect(top).toContain(discards.at(-1));
        expect(JSON.stringify(rest)).not.toMatch(/ (red|green|blue|yellow)|joker|\+4/);
      }
      expect(await accessibilityProblems(ben)).toEqual([]);
      await press(ben, 'Open in the referee');
      expect(await textOf(ben, '.verdict')).toMatch(/^No illegal move .* wins( the match)?\.$/);
      expect(await ben.locator('.chart').count()).toBe(2);
    },
    120_000,
  );

  it('starts one match against bots with one tap, and also with a double tap on a slow connection', async () => {
    const page = await visit('/', PHONE);
    expect(await accessibilityProblems(page)).toEqual([]);
    const requests = await slowDown(page, '**/tables');
    await doubleTap(page, 'Against bots');
    await page.locator('.hand').waitFor();
    expect([requests.length, await page.locator('.seat').count()]).toEqual([1, 4]);
  });

  it.sweep('acts once for a double tap, and says when it waits or is offline', async () => {
    const page = await openTable('/#/play', { bots: 1, rule: ['draw-again'], challenges: false });
    expect(await textOf(page, '.tip')).toContain('--host 0.0.0.0');
    expect(await accessibilityProblems(page)).toEqual([]);
    await pressWhenIdle(page, 'Deal');
    await button(page, 'Draw').waitFor();
    await waitUntilIdle(page);
    const { length } = await handOf(page);
    await doubleTap(page, 'Draw');
    expect(await handOf(page)).toHaveLength(length + 1);

    await slowDown(page, '**/actions', 1500);
    await press(page, 'Draw');
    await textOf(page, '.status-banner', 'Waiting for the server');
    await page.context().setOffline(true);
    await textOf(page, '.status-banner', 'offline');
    await page.context().setOffline(false);
    await page.locator('.status-banner:empty').waitFor({ state: 'attached' });
  });

  it.sweep('fits 25 cards, drawn by keyboard', async () => {
    const large = await openTable('/#/play', {
      bots: 1,
      cards: 20,
      rule: ['draw-again'],
      challenges: false,
    });
    await pressWhenIdle(large, 'Deal');
    await button(large, 'Draw').focus();
    for (let cards = (await handOf(large)).length; cards < 25; cards++) {
      await waitUntilIdle(large);
      await large.keyboard.press('Enter');
      await large.locator('.hand li').nth(cards).waitFor();
    }
    expect(await accessibilityProblems(large)).toEqual([]);
  });

  it.sweep('lets a removed player watch, and explains a link to a missing table', async () => {
    const ada = await openTable('/#/play', { bots: 1, pace: 5000 });
    const ben = await join(ada, 'Ben');
    await pressWhenIdle(ada, 'Remove Ben');
    await button(ben, 'Take a seat').waitFor();
    await pressWhenIdle(ada, 'Deal');
    await ben.reload();
    await textOf(ben, '.prompt', 'you are watching');
    expect(await textOf(await visit('/#/table/nowhere'), 'h1', 'no such')).toBe(
      'There is no such table',
    );
  });
});
