import { readFileSync } from 'node:fs';
import {
  accessibilityProblems,
  describeInBrowser,
  press,
  textOf,
  visit,
} from '../../test/browser.js';

const START = '2 players\nAlice\nBob\n7 red\n';

async function refereeing(log) {
  const page = await visit('/#/uno');
  await page.getByLabel('The log').fill(log);
  return page;
}

describeInBrowser('Uno in a browser', () => {
  it('marks a fault on its line, and keeps a name as text', async () => {
    const name = '<img/src=x/onerror=alert(1)>';
    const page = await refereeing(`2 players\n${name}\nBob\n7 red\ndraw Bob\n5 red ${name}\n`);
    expect(await textOf(page, '[data-fault] .fault')).toBe(
      `wrong player: it is ${name}'s turn, not Bob's`,
    );
    expect(await textOf(page, '[data-mark]')).toBe('5wrong player');
    expect(await page.locator('main img').count()).toBe(0);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('follows the typing, points at an unreadable line, and outlives a reload', async () => {
    const page = await refereeing(START);
    await page.keyboard.type('5 rde');
    expect(await textOf(page, '.notice', 'Line')).toMatch(
      /^Line 5 cannot be read: .*did you mean "red"/,
    );
    await press(page, 'Line 5');
    await page.keyboard.type('5 red Alice');
    expect(await textOf(page, '.verdict')).toBe('No illegal move in 1. Bob to play.');
    await page.waitForFunction('JSON.stringify(sessionStorage).includes("5 red Alice")');
    await page.reload();
    expect(await page.getByLabel('The log').inputValue()).toBe(`${START}5 red Alice`);
  });

  it('switches rules, and finds those that a log was played by', async () => {
    const page = await refereeing(`${START}draw Alice\n5 red Alice\n5 red Alice\n`);
    expect(await textOf(page, '.verdict')).toMatch(/^2 illegal/);
    await page.getByRole('radio', { name: 'official' }).check();
    expect(await textOf(page, '.verdict')).toMatch(/^1 illegal/);
    await page.getByRole('switch', { name: 'jump-in' }).check();
    expect(await textOf(page, '.verdict')).toMatch(/^No illegal/);
    await press(page, 'Which rules was this played by?');
    expect(await textOf(page, '.tip', 'clean')).toContain('play-drawn + doubles');
    expect(await page.getByRole('switch', { checked: true }).count()).toBe(2);
  });

  it('steps through a game with the table shown', async () => {
    const page = await refereeing(`${START}reverse red Alice\n+2 red Bob\n`);
    expect(await page.locator('.felt .count').allTextContents()).toEqual(['8 cards', '6 cards']);
    await press(page, 'Previous move');
    expect(await textOf(page, '.felt')).toMatch(/Reversed.*Alice 6 cardsBob to play7 cards/);
    expect(await page.locator('.chart > svg polyline').count()).toBe(2);
  });

  it('takes a dropped Windows file, and downloads its transcript', async () => {
    const page = await visit('/#/uno');
    const bytes = [...Buffer.from('2 players\r\n\x8aime\r\nBob\r\n7 red\r\n', 'latin1')];
    const dataTransfer = await page.evaluateHandle(
      `{ const drag = new DataTransfer(); drag.items.add(new File([new Uint8Array([${bytes}])], 'a.uno')); drag }`,
    );
    await page.getByLabel('The log').dispatchEvent('drop', { dataTransfer });
    await textOf(page, '.verdict', 'Šime');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Download the transcript'),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(
      '2 players\nŠime\nBob\n7 red\n# Šime to play\n',
    );
  });

  it('loses no typed log to a binary file or a simulated game', async () => {
    const page = await refereeing(START);
    await page.setInputFiles('[type=file]', {
      name: 'a.png',
      mimeType: 'image/png',
      buffer: Buffer.alloc(9),
    });
    expect(await textOf(page, '[role=alert]', 'a.png')).toContain('binary data');
    await press(page, 'Simulate');
    expect(await textOf(page, '.verdict')).toMatch(/wins\.$/);
    await press(page, 'Previous log');
    expect(await page.getByLabel('The log').inputValue()).toBe(START);
  });

  it('draws only a page of a 10,000-line log', async () => {
    const page = await visit('/#/uno');
    const buffer = Buffer.from(`${START}draw Bob\n${'draw Alice\ndraw Bob\n'.repeat(5000)}`);
    await page.setInputFiles('[type=file]', { name: 'long.uno', mimeType: 'text/plain', buffer });
    expect(await textOf(page, '.verdict', '10,001')).toMatch(/^1 illegal/);
    await press(page, 'Next fault');
    expect(await textOf(page, '[aria-current=step]')).toContain('wrong player');
    expect(await page.locator('.moves li').count()).toBe(100);
  });
});
