import {
  accessibilityProblems,
  button,
  describeInBrowser,
  doubleTap,
} from '../../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../../test/browser.js';
import { followLink } from '../../../test/capoccione.js';

const rowsOf = (page) => page.locator('li.row .pegs').allTextContents();
const hashOf = (page) => new URL(page.url()).hash;

describeInBrowser('The solver', () => {
  it('solves a printed puzzle that is typed on a keyboard, and keeps it in the address', async () => {
    const page = await visit('/');
    await followLink(page, 'Solver');
    await page.getByText('Board: Partita').click();
    await page.getByLabel('Make your own').check();
    await page.getByRole('combobox', { name: 'Pegs' }).selectOption('3');
    await page.getByRole('textbox', { name: 'Colours' }).fill('0123456789');
    await page.getByLabel('A colour may repeat').uncheck();
    await textOf(page, '.badge', '720 secrets left');
    await page.keyboard.type('68210\n61401\n20602\n73800\n78001\n');
    expect(await textOf(page, '.hint', 'only secret')).toContain('042');
    expect(hashOf(page)).toBe(
      '#/solver?pegs=3&colours=0123456789&repeats=no&bets=10&clues=682:1:0,614:0:1,206:0:2,738:0:0,780:0:1',
    );
    expect(await accessibilityProblems(page)).toEqual([]);
    await page.keyboard.type('04230\n');
    await page.reload();
    expect(await textOf(page, '.hint')).toBe('Solved. The secret is 042');
  });

  it('marks the replies that contradict each other, until one is changed or removed', async () => {
    const page = await visit('/#/solver?board=classic&clues=RRRR:0:0,GGGG:3:0,RRBB:2:2', PHONE);
    await textOf(page, '.badge', 'No secret fits');
    expect(await page.locator('.row-note').allTextContents()).toEqual([
      'Contradicts bet 3',
      'Contradicts bet 1',
    ]);
    await press(page, 'Change bet 3');
    for (const name of ['1 OK', '0 QUASI']) await page.getByLabel(name).tap();
    await press(page, 'Save bet 3');
    await textOf(page, '.badge', '2 secrets left');
    expect(await page.locator('.secret-list .pegs').allTextContents()).toEqual(['GGGB', 'GGBG']);
    await page.waitForTimeout(600);
    await doubleTap(page, 'Remove bet 1');
    expect(await rowsOf(page)).toEqual(['GGGG', 'RRBB']);
    await page.goBack();
    await textOf(page, '.badge', '2 secrets left');
    await page.goBack();
    await textOf(page, '.badge', 'No secret fits');
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('refuses an impossible reply, and asks before a new board removes the bets', async () => {
    const page = await visit('/#/solver?board=classic&clues=RRGG:1:0');
    await page.keyboard.type('rgby31\n');
    expect(await textOf(page, '[role=alert]', 'secret')).toBe(
      'No secret gives this bet 3 OK and 1 QUASI.',
    );
    await page.getByText('Board: Classic').click();
    await page.getByLabel('Bulls and Cows').check();
    expect(await rowsOf(page)).toEqual(['RRGG']);
    await press(page, 'Remove the bets and use this board');
    expect(await textOf(page, '.hint', '5,040')).toMatch(
      /^Estimated best bet.*This is an estimate/,
    );
    expect(hashOf(page)).toBe('#/solver?board=bulls-and-cows');
  });

  it('never shows an answer for a position other than its own', async () => {
    const page = await visit('/#/solver?board=allenamento');
    await textOf(page, '.badge', '256 secrets left');
    const held = [];
    await page.route('**/hints', (route) => held.push(route));
    await page.keyboard.type('rrrr00\n');
    await page.waitForRequest('**/hints');
    expect([await textOf(page, '.badge'), await page.locator('.hint').count()]).toEqual([
      'Thinking…',
      0,
    ]);
    await page.keyboard.type('nnnn00\n');
    await page.waitForRequest('**/hints');
    while (held.length < 2) await page.waitForTimeout(10);
    await held[1].continue();
    await textOf(page, '.badge', '16 secrets left');
    await Promise.all([page.waitForEvent('requestfinished'), held[0].continue()]);
    await page.waitForTimeout(200);
    expect(await textOf(page, '.badge')).toBe('16 secrets left');
  });

  it('asks again after a failure, and still counts when no bet is left', async () => {
    const page = await visit('/');
    await page.route('**/hints', (route) => route.abort(), { times: 1 });
    await page.goto(`${page.url()}#/solver?pegs=2&colours=3&bets=1&clues=RR:0:0`);
    await button(page, 'Try again').click();
    expect(await textOf(page, '.badge', 'left')).toBe('4 secrets left');
  });

  it('explains a damaged address, and keeps its text as text', async () => {
    const page = await visit('/#/solver?pegs=2&colours=<b>x,y');
    expect(await textOf(page, 'h1')).toBe('This address is damaged');
    expect(await textOf(page, '[role=alert]')).toMatch(/^The board: the name "<b>x" may hold only/);
    await followLink(page, 'Open an empty solver');
    expect(await textOf(page, '.badge', 'left')).toBe('1,024 secrets left');
  });
});
