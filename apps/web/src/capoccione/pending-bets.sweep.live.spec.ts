import {
  button,
  describeInBrowser,
  isInView,
  PHONE,
  press,
  textOf,
  visit,
} from '../../test/browser.js';
import { bet, startGameWithSecret } from '../../test/capoccione.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 560 } };
const FAILURE = '[role=alert]:not(:empty)';

const rowsOf = (page) => page.locator('li.row .pegs').allTextContents();
const abortRequests = (page, pattern) => page.route(pattern, (route) => route.abort());

async function betWithoutAnswer(page, keys) {
  await page.keyboard.type(`${keys}\n`);
  await textOf(page, FAILURE, 'Nothing is lost');
}

describeInBrowser('Capoccione on a broken connection', () => {
  it.each([
    ['never arrived', (route) => route.abort()],
    ['arrived', (route) => route.fetch().then(() => route.abort())],
  ])('keeps a bet that %s through a reload, and counts it once', async (_, lose) => {
    const page = await startGameWithSecret('RRNNV', PHONE);
    await abortRequests(page, '**/games/*');
    await page.route('**/bets', lose);
    await betWithoutAnswer(page, 'rvggn');
    await page.unrouteAll();
    await page.reload();
    await textOf(page, '.badge', '11 bets left');
    await bet(page, 'ggggg', 2);
    expect(await rowsOf(page)).toEqual(['RVGGN', 'GGGGG']);
  });

  it('counts once a bet that is typed again, and gives no hint for the position before it', async () => {
    const page = await startGameWithSecret('GGGGV', PHONE);
    await press(page, 'Hint');
    await button(page, 'Use it').waitFor();
    await abortRequests(page, '**/bets');
    await page.locator('.keypad .primary').focus();
    await betWithoutAnswer(page, 'rrnnv');
    expect([await button(page, 'Use it').count(), await button(page, 'Hint').isEnabled()]).toEqual([
      0,
      false,
    ]);
    await page.unrouteAll();
    await page.keyboard.type('rrnnv\n');
    await bet(page, 'nnnnn', 2);
    expect(await rowsOf(page)).toEqual(['RRNNV', 'NNNNN']);
  });

  it('queues no bet past the twelfth, and shows the failure', async () => {
    const page = await startGameWithSecret('RRNNV', SMALL_PHONE);
    for (let number = 1; number <= 10; number++) await bet(page, 'rrrrr', number);
    await abortRequests(page, '**/bets');
    for (const keys of ['ggggg', 'vvvvv', 'nnnnn']) await betWithoutAnswer(page, keys);
    expect((await rowsOf(page)).slice(10)).toEqual(['GGGGG', 'VVVVV']);
    expect([await page.locator('.draft').count(), await isInView(page, FAILURE)]).toEqual([
      0,
      true,
    ]);
    await page.unrouteAll();
    await button(page, 'Try again').press('Enter');
    expect(await textOf(page, '.game-result h2')).toBe('Game over');
  });

  it('scrolls to the error when a start, a hint or a retry fails', async () => {
    async function expectVisibleFailure(page, pattern, name) {
      await abortRequests(page, pattern);
      await button(page, name).evaluate((element) => element.scrollIntoView({ block: 'end' }));
      await press(page, name);
      await textOf(page, FAILURE, 'did not answer');
      expect(await isInView(page, FAILURE)).toBe(true);
    }
    await expectVisibleFailure(
      await visit('/#/capoccione', SMALL_PHONE),
      '**/games',
      'Start playing',
    );
    const page = await startGameWithSecret('RRNNV', SMALL_PHONE);
    for (let number = 1; number <= 6; number++) await bet(page, 'rrrrr', number);
    await expectVisibleFailure(page, '**/hint', 'Hint');
    await page.locator('.keypad .primary').focus();
    await bet(page, 'rrnnv', 7);
    await expectVisibleFailure(page, '**/retry', 'Try again from here (bet 1)');
  });
});
