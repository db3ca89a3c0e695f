import { accessibilityProblems, button, describeInBrowser, isInView } from '../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../test/browser.js';
import { bet, followLink, hideSecret, joinAsFriend } from '../../test/capoccione.js';
import { startGameWithSecret } from '../../test/capoccione.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 560 } };

const resume = (page, name) => page.locator('.resume-links a', { hasText: name }).click();

describeInBrowser('Coming back to a game of Capoccione', () => {
  it('leads a guesser on a passed device back from every screen', async () => {
    const page = await startGameWithSecret('RRNNV', SMALL_PHONE);
    await bet(page, 'ggggg', 1);
    await page.goBack();
    await textOf(page, 'h1', 'Your secret is hidden');
    expect(await textOf(page, '.row.secret .pegs')).toBe('?????');
    await followLink(page, 'Go on guessing');
    for (const screen of ['Arbitro', 'Capoccione']) {
      await page.locator('.keypad').waitFor();
      await page.getByRole('link', { name: screen, exact: true }).press('Enter');
      expect(await isInView(page, '.resume-links')).toBe(true);
      await resume(page, 'Go on guessing');
    }
    expect(await textOf(page, '.badge')).toBe('11 bets left');
  });

  it('offers a game in progress on the first screen, until it is over', async () => {
    const page = await visit('/', SMALL_PHONE);
    await press(page, 'Start playing');
    await page.locator('.keypad').waitFor();
    await followLink(page, 'Arbitro');
    expect(await textOf(page, '.resume-links')).toBe('Go on playing Partita · 0 bets so far');
    expect(await isInView(page, '.resume-links')).toBe(true);
    expect(await accessibilityProblems(page)).toEqual([]);
    await resume(page, 'Go on playing');
    for (const name of ['Give up', 'Yes, give up']) await button(page, name).press('Enter');
    await page.locator('.game-result').waitFor();
    await followLink(page, 'Arbitro');
    await page.locator('.home').waitFor();
    expect(await page.locator('.resume-links').count()).toBe(0);
  });

  it('shows Mastro the secret on request, the progress in the list, and the review', async () => {
    const mastro = await hideSecret('GVNGR');
    const friend = await joinAsFriend(mastro);
    await mastro.reload();
    await press(mastro, 'Show my secret');
    expect(await textOf(mastro, '.row.secret .pegs')).toBe('GVNGR');
    const stranger = await visit(mastro.url());
    expect(await textOf(stranger, '.row.secret .pegs')).toBe('?????');
    expect(await button(stranger, 'Show my secret').count()).toBe(0);

    await followLink(mastro, 'Capoccione');
    await bet(friend, 'ggggg', 1);
    await textOf(mastro, '.game-list', 'under way, at 1 bet');
    await bet(friend, 'gvngr', 2);
    await textOf(mastro, '.game-list', 'won in 2 bets');
    await followLink(mastro, 'Partita');
    expect(await textOf(mastro, '.review', 'average')).toContain('which makes their 2 bets');
  });

  it('stops offering a game that the server has lost', async () => {
    const page = await visit('/');
    const entry = { date: '2026-12-24', id: 'gone', title: 'Partita', status: 'playing', bets: 1 };
    await page.evaluate(
      (json) => (localStorage['arbitro.hidden.1'] = json),
      JSON.stringify([entry]),
    );
    await followLink(page, 'Capoccione');
    await textOf(page, '.game-list', 'no longer on the server');
    expect(await page.locator('.resume-links').count()).toBe(0);
  });

  it('keeps the mode and the hints for "Play again"', async () => {
    const mastro = await visit('/#/capoccione');
    await mastro.getByLabel('Allenamento').check();
    await mastro.getByLabel('I do, as Mastro').check();
    await mastro.getByLabel('Allow hints').uncheck();
    await mastro.keyboard.type('rnvg\n');
    const friend = await joinAsFriend(mastro);
    await bet(friend, 'rnvg', 1);
    await followLink(friend, 'Play again');
    await button(friend, 'Start playing').press('Enter');
    expect(await textOf(friend, '.game h1')).toBe('Allenamento');
    expect(await button(friend, 'Hint').count()).toBe(0);
  });

  it('keeps a half-played puzzle after midnight, and says so', async () => {
    const page = await visit('/', { ...PHONE, timezoneId: 'UTC' });
    await page.clock.setFixedTime('2026-12-25T23:59Z');
    await followLink(page, "Today's puzzle");
    await page.locator('.keypad').waitFor();
    await bet(page, 'rrrrr', 1);
    await page.clock.setFixedTime('2026-12-26T00:01Z');
    await page.reload();
    expect(await textOf(page, '.new-day p')).toBe(
      'A new day has begun. This is still your puzzle of 2026-12-25.',
    );
    expect(await textOf(page, '.badge')).toBe('11 bets left');
    await press(page, "Play today's puzzle");
    await textOf(page, 'h1', 'Puzzle of 2026-12-26');
    expect(await page.locator('.new-day').count()).toBe(0);
  });

  it('returns the focus to "Give up" after Escape, and keeps every grade inside its card', async () => {
    const page = await startGameWithSecret('VGGNN', SMALL_PHONE);
    await button(page, 'Give up').press('Enter');
    await button(page, 'Yes, give up').press('Escape');
    expect(await textOf(page, ':focus')).toBe('Give up');

    for (const [i, keys] of ['rrrnn', 'rrrrr', 'vggnn'].entries()) await bet(page, keys, i + 1);
    await page.locator('.grade').first().waitFor();
    const overhangs = await page.locator('.grade').evaluateAll((grades) =>
      grades.map((grade) => {
        grade.textContent = 'inaccuracy';
        return (
          grade.getBoundingClientRect().right - grade.closest('ol').getBoundingClientRect().right
        );
      }),
    );
    expect(Math.max(...overhangs)).toBeLessThanOrEqual(0);
  });
});
