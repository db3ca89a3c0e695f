import { readFileSync } from 'node:fs';
import {
  accessibilityProblems,
  button,
  describeInBrowser,
  doubleTap,
  isInView,
  PHONE,
  press,
  textOf,
  visit,
} from '../../test/browser.js';
import {
  downloadOf,
  example,
  openFile,
  openRefereeWith,
  LOG_HEADER,
  editorTextOf,
} from '../../test/referee.js';

describeInBrowser('Uno in a browser', () => {
  it('marks a fault on its line, and keeps a name as text', async () => {
    const name = '<img/src=x/onerror=alert(1)>';
    const page = await openRefereeWith(`2 players\n${name}\nBob\n7 red\ndraw Bob\n5 red ${name}\n`);
    expect(await textOf(page, '[data-fault] .fault')).toBe(
      `wrong player: it is ${name}'s turn, not Bob's`,
    );
    expect(await textOf(page, '[data-problem]')).toBe('5wrong player');
    expect(await page.locator('main img').count()).toBe(0);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('follows the typing, points at an unreadable line, and survives a reload', async () => {
    const page = await openRefereeWith(LOG_HEADER);
    await page.keyboard.type('5 rde');
    expect(await textOf(page, '.line-note')).toMatch(/^Not finished yet/);
    await page.keyboard.type('\n');
    expect(await textOf(page, '.error-notice', 'Line')).toMatch(
      /^Line 5 cannot be read: .*did you mean "red"/,
    );
    await press(page, 'Line 5');
    await page.keyboard.type('5 red Alice');
    expect(await textOf(page, '.verdict')).toBe('No illegal move in 1. Bob to play.');
    await page.waitForFunction('JSON.stringify(sessionStorage).includes("5 red Alice")');
    await page.reload();
    expect(await page.getByLabel('The log').inputValue()).toBe(`${LOG_HEADER}5 red Alice\n`);
  });

  it('switches rules, and finds those that a log was played by', async () => {
    const page = await openRefereeWith(`${LOG_HEADER}draw Alice\n5 red Alice\n5 red Alice\n`);
    expect(await textOf(page, '.verdict')).toMatch(/^2 illegal/);
    await page.getByRole('radio', { name: 'official' }).check();
    expect(await textOf(page, '.verdict')).toMatch(/^1 illegal/);
    await page.getByRole('switch', { name: 'jump-in' }).check();
    expect(await textOf(page, '.verdict')).toMatch(/^No illegal/);
    await page.getByRole('radio', { name: 'kata' }).check();
    await press(page, 'Which rules was this played by?');
    expect(await textOf(page, '.tip', 'clean')).toContain('play-drawn + doubles');
    expect(await page.getByRole('switch', { checked: true }).count()).toBe(2);
  });

  it('steps through a game with the table shown', async () => {
    const page = await openRefereeWith(`${LOG_HEADER}reverse red Alice\n+2 red Bob\n`);
    expect(await page.locator('.replay-table .count').allTextContents()).toEqual([
      '8 cards',
      '6 cards',
    ]);
    await press(page, 'Previous move');
    expect(await textOf(page, '.replay-table')).toMatch(
      /Reversed.*Alice 6 cardsBob to play7 cards/,
    );
    expect(await page.locator('.chart > svg polyline').count()).toBe(2);
  });

  it('takes a dropped Windows file, and downloads its transcript', async () => {
    const page = await visit('/#/uno');
    const bytes = [...Buffer.from('2 players\r\n\x8aime\r\nBob\r\n7 red\r\n', 'latin1')];
    const dataTransfer = await page.evaluateHandle(
      `{ const drag = new DataTransfer(); drag.items.add(new File([new Uint8Array([${bytes}])], 'a.uno')); drag }`,
    );
    await page.locator('footer').dispatchEvent('drop', { dataTransfer });
    await textOf(page, '.verdict', 'Šime');
    const download = await downloadOf(page, 'Download the transcript');
    expect(download.suggestedFilename()).toBe('a.out');
    expect(readFileSync(await download.path(), 'utf8')).toBe(
      '2 players\nŠime\nBob\n7 red\n# Šime to play\n',
    );
  });

  it('loses no typed log to a binary file or a simulated game', async () => {
    const page = await openRefereeWith(LOG_HEADER);
    await page.setInputFiles('[type=file]', {
      name: 'a.png',
      mimeType: 'image/png',
      buffer: Buffer.alloc(9),
    });
    expect(await textOf(page, '[role=alert]', 'a.png')).toContain('binary data');
    await page.getByLabel('The log').press('#');
    expect(await textOf(page, '[role=alert]')).toBe('');
    await page.keyboard.press('Backspace');
    await press(page, 'Simulate');
    expect(await textOf(page, '.verdict')).toMatch(/wins\.$/);
    await press(page, 'Previous log');
    expect(await page.getByLabel('The log').inputValue()).toBe(LOG_HEADER);
  });

  it.sweep(
    'gives a written log back after double clicks, a file, undo and a closed tab',
    async () => {
      const page = await openRefereeWith(LOG_HEADER);
      await page.keyboard.type('draw Alice');
      for (const name of ['Simulate', 'Simulate', 'Example', 'Clear']) await doubleTap(page, name);
      await press(page, 'Previous log');
      expect(await editorTextOf(page)).toBe(`${LOG_HEADER}draw Alice`);

      await page.getByLabel('The log').press('#');
      const written = await editorTextOf(page);
      await openFile(page, 'other.uno', '2 players\nC\nD\n1 red\n');
      await textOf(page, '.verdict', 'C to play');
      await page.getByLabel('The log').press('Control+z');
      expect(await editorTextOf(page)).toBe('2 players\nC\nD\n1 red\n');

      const [tab, address] = [await page.context().newPage(), page.url()];
      await page.close();
      await tab.goto(address);
      await press(tab, 'Previous log');
      expect(await editorTextOf(tab)).toBe(written);
    },
  );

  it('opens the log that release 1.0.0 left in the tab', async () => {
    const page = await visit('/');
    await page.evaluate(
      (text) =>
        sessionStorage.setItem('arbitro.uno.1', JSON.stringify({ text, rules: ['stacking'] })),
      LOG_HEADER,
    );
    await page.getByRole('link', { name: 'Open the referee' }).click();
    expect([await editorTextOf(page), await textOf(page, '.rules-in-force')]).toEqual([
      LOG_HEADER,
      'Rules in force: stacking.',
    ]);
  });

  it('says where reading stopped, on the page and in the download', async () => {
    const page = await visit('/#/uno');
    await openFile(
      page,
      'long.uno',
      `${LOG_HEADER}${'draw Alice\ndraw Bob\n'.repeat(3269)}5 rde Alice\ndraw Bob\n`,
    );
    expect(await textOf(page, '.verdict[data-clean=false]', 'stopped')).toMatch(
      /^Reading stopped at line 6,543\. Before it: No illegal/,
    );
    const download = await downloadOf(page, 'Download the transcript');
    expect(download.suggestedFilename()).toBe('long-cut-at-line-6543.out');
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /\n# reading stopped at line 6543: .*\n$/,
    );
  });

  it.sweep('brings the editor to a chosen move, and stays there after a correction', async () => {
    const rounds = 'draw Alice\ndraw Bob\n'.repeat(30);
    const page = await openRefereeWith(`${LOG_HEADER}${rounds}5 blue Alice\ndraw Bob\n${rounds}`);
    await press(page, 'Next fault');
    expect(await textOf(page, '.gutter [data-current][data-problem="wrong card"]')).toMatch(/^65/);
    await press(page, 'Line 65');
    await page.keyboard.type('5 red Alice');
    expect(await textOf(page, '[aria-current=step]')).toMatch(/^65.*5 red Alice/);
  });

  it.sweep(
    'keeps the current move, and what is wrong with a line, in view on a phone',
    async () => {
      const name = 'Massimiliano-Bartolomeo';
      const page = await openRefereeWith(
        `2 players\n${name}\nBob\n7 red\n${`5 blue ${name}\ndraw ${name}\ndraw Bob\n`.repeat(12)}`,
        PHONE,
      );
      for (let step = 0; step < 30; step++) {
        await press(page, 'Previous move');
        expect(await isInView(page, '[aria-current=step]')).toBe(true);
      }
      const [row, label] = await Promise.all(
        ['[data-problem]', '[data-problem] em'].map((selector) =>
          page.locator(selector).first().boundingBox(),
        ),
      );
      expect(label.y).toBeGreaterThanOrEqual(row.y + row.height);
      await page.getByLabel('The log').press('Control+End');
      await page.keyboard.type('5 rde Bob\n');
      expect(await isInView(page, '.line-note')).toBe(true);
    },
  );

  it('names and applies the rules that fit best, when none fit', async () => {
    const log = example('house-rules');
    const page = await openRefereeWith(log.split('\n').toSpliced(6, 0, '9 green Marta').join('\n'));
    await press(page, 'Which rules was this played by?');
    expect(await textOf(page, '.tip', 'closest')).toContain(
      'play-drawn + doubles + stacking, now switched on: 1 fault',
    );
    expect(await textOf(page, '.verdict')).toMatch(/^1 illegal/);
  });

  it.sweep('reports a mistyped header, but not a log that is still being typed', async () => {
    const page = await openRefereeWith('');
    for (const key of LOG_HEADER) {
      await page.keyboard.type(key);
      expect(await page.locator('.error-notice:not(:empty), [data-problem]').count()).toBe(0);
    }
    await page.getByLabel('The log').fill('3 playrs\nA\nB\nC\n7 red\n5 red A\n');
    expect(await button(page, 'Line 1').count()).toBe(1);
  });

  it.sweep('draws only a page of a 10,000-line log', async () => {
    const page = await visit('/#/uno');
    const buffer = Buffer.from(`${LOG_HEADER}draw Bob\n${'draw Alice\ndraw Bob\n'.repeat(5000)}`);
    await page.setInputFiles('[type=file]', { name: 'long.uno', mimeType: 'text/plain', buffer });
    expect(await textOf(page, '.verdict', '10,001')).toMatch(/^1 illegal/);
    await press(page, 'Next fault');
    expect(await textOf(page, '[aria-current=step]')).toContain('wrong player');
    expect(await page.locator('.moves li').count()).toBe(100);
  });
});
