import {
  accessibilityProblems,
  button,
  describeInBrowser,
  doubleTap,
  isInView,
} from '../../test/browser.js';
import { PHONE, press, slowDown, textOf, visit } from '../../test/browser.js';
import { bet, startGameWithSecret, hideSecret } from '../../test/capoccione.js';

async function wasteBets(page, count) {
  for (let number = 1; number <= count; number++) await bet(page, 'rrrrr', number);
}

async function giveUp(page) {
  for (const name of ['Give up', 'Yes, give up']) await button(page, name).press('Enter');
}

describeInBrowser('Capoccione on a phone', () => {
  it.each(['Start playing', 'Hide it'])(
    'makes one game for a double tap on "%s", on a slow connection',
    async (name) => {
      const page = await visit('/#/capoccione', PHONE);
      const requests = await slowDown(page, '**/games', 1500);
      if (name === 'Hide it') {
        await page.getByLabel('I do, as Mastro').check();
        await page.keyboard.type('rvggn');
      }
      await doubleTap(page, name);
      await press(page, name);
      await textOf(page, '.status-banner', 'Waiting for the server');
      await page.waitForURL(/game|share/);
      expect(requests).toHaveLength(1);
    },
  );

  it('ignores a second tap on whatever replaces a button', async () => {
    const page = await startGameWithSecret('RRNNV', PHONE);
    await doubleTap(page, 'Give up');
    await button(page, 'Yes, give up').waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Give up').waitFor();
    await page.keyboard.type('ggggg');
    await doubleTap(page, 'Bet');
    expect([await textOf(page, '.draft .pegs'), await textOf(page, '.badge')]).toEqual([
      '',
      '11 bets left',
    ]);
    await page.keyboard.type('rrnnv');
    await doubleTap(page, 'Bet');
    expect(await textOf(page, '.review .muted', 'average')).toMatch(
      /^Perfect play takes 3.86 bets .* makes your 2 bets/,
    );
  });

  it('keeps the hint, the bets left and the secret in view, and the advice mentions the limit', async () => {
    const page = await startGameWithSecret('VGGNN', PHONE);
    await wasteBets(page, 11);
    await press(page, 'Hint');
    expect(await textOf(page, '.hint')).toContain('With 1 bet left, no win is sure.');
    expect([await isInView(page, '.hint'), await isInView(page, '.badge')]).toEqual([true, true]);
    await press(page, 'Use it');
    await page.keyboard.press('Enter');
    expect(await textOf(page, '.bet-reviews li:last-child')).toMatch(
      /best.*No bet was better, with so few bets left/,
    );
    expect(await isInView(page, '.game-result .pegs')).toBe(true);
  });

  it("lets Mastro follow the friend's game to its end, and explains a link to a missing game", async () => {
    const mastro = await hideSecret('GVNGR', PHONE);
    const friend = await visit(await mastro.getByLabel('Link to the game').inputValue());
    await friend.locator('.board').waitFor();
    await bet(friend, 'ggggg', 1);
    expect(await textOf(mastro, '.reply-text')).toBe('OK,OK');
    expect(await mastro.locator('.keypad, .reuse').count()).toBe(0);
    await bet(friend, 'gvngr', 2);
    await textOf(mastro, 'h1', 'Cracked in 2 bets');
    expect(await textOf(await visit('/#/share/nobody'), '[role=alert]', 'game')).toBe(
      'There is no game with this id.',
    );
  });

  it('takes bets while a slow server is answering, and says that it waits', async () => {
    const page = await startGameWithSecret('RRNNV', PHONE);
    await slowDown(page, '**/bets', 1000);
    await page.keyboard.type('rrrrr\nnnnnn\nvg');
    await textOf(page, '.status-banner', 'Waiting for the server');
    await textOf(page, '.badge', '10 bets left');
    expect(await page.locator('.row:not(.secret) .pegs').allTextContents()).toEqual([
      'RRRRR',
      'NNNNN',
      'VG',
    ]);
  });

  it('shows a bet once, whether its answer or the bet itself was lost', async () => {
    const page = await startGameWithSecret('RRNNV', PHONE);
    const rows = () => page.locator('.row:not(.secret) .pegs').allTextContents();
    await page.route('**/bets', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await bet(page, 'rvggn', 1);
    await page.locator('.game > .error-notice:empty').first().waitFor({ state: 'attached' });
    expect(await rows()).toEqual(['RVGGN', '']);

    await page.route('**/bets', (route) => route.abort(), { times: 1 });
    await page.keyboard.type('ggggg\n');
    await textOf(page, '[role=alert]', 'did not answer');
    await press(page, 'Try again');
    await textOf(page, '.badge', '10 bets left');
    expect(await rows()).toEqual(['RVGGN', 'GGGGG', '']);
  });

  it('tells the pins apart at 320 pixels, and keeps a draft through a visit to Uno', async () => {
    const page = await startGameWithSecret('RRNNV', { viewport: { width: 320, height: 640 } });
    await bet(page, 'rrvnn', 1);
    expect(
      (await page.locator('.row [data-pin=quasi]').first().boundingBox()).width,
    ).toBeGreaterThan(12);
    await page.keyboard.type('gv');
    for (const name of ['Uno', 'Capoccione'])
      await page.getByRole('link', { name, exact: true }).click();
    expect(await textOf(page, '.draft .pegs')).toBe('GV');
  });

  it("resumes today's puzzle, counts it once, keeps a streak, and tries again from a mistake", async () => {
    const page = await visit('/', { ...PHONE, timezoneId: 'Pacific/Auckland' });
    async function openPuzzle(time) {
      await page.clock.setFixedTime(time);
      await page.goto(page.url().replace(/#.*|$/, '#/daily'));
      await page.reload();
      await page.locator('.board').waitFor();
    }
    await openPuzzle('2026-12-24T20:00Z');
    await bet(page, 'rrrrr', 1);
    await openPuzzle('2026-12-25T01:00Z');
    await bet(page, 'VNVRN', 2);
    expect(await page.getByLabel('Your result').inputValue()).toMatch(
      /^Capoccione 2026-12-25 2\/12\n[●·]{5}\n●●●●●$/,
    );
    await openPuzzle('2026-12-25T02:00Z');
    expect(await textOf(page, '.puzzle-histogram')).toBe('1 puzzle, streak of 1 day2 bets 1');
    await page.getByRole('button', { name: 'Try again from here (bet 1)' }).click();
    expect(await textOf(page, 'h1', 'again')).toBe('Partita, again from bet 1');

    await openPuzzle('2026-12-25T20:00Z');
    await bet(page, 'VNGNN', 1);
    await page.getByRole('link', { name: 'Play again' }).click();
    expect(await textOf(page, '.history .puzzle-histogram figcaption')).toBe(
      '2 puzzles, streak of 2 days',
    );
    expect(await page.locator('.game-list a').count()).toBe(3);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('plays against a Mastro who dodges, does not call that luck, and says that a retry has a new secret', async () => {
    const page = await visit('/#/capoccione', PHONE);
    await page.getByLabel('A Mastro who dodges').check();
    await press(page, 'Start playing');
    await textOf(page, 'h1', 'Partita, dodging');
    expect([await bet(page, 'rrrrr', 1), await bet(page, 'nnnnn', 2)]).toEqual(['OK', 'OK']);
    await giveUp(page);
    expect(await textOf(page, '.review', 'Perfect play')).toContain("Mastro's dodging added");
    expect(await textOf(page, '.review')).not.toMatch(/luck/i);

    await press(page, 'Try again from here (bet 2)');
    await textOf(page, '.game .tip', 'Mastro has chosen a new secret');
    expect(await isInView(page, '.game .tip')).toBe(true);
    await giveUp(page);
    expect(await textOf(page, '.review', 'Perfect play')).not.toMatch(/luck/i);
  });
});
