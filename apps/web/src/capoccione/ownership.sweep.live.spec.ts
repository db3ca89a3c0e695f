import { accessibilityProblems, button, describeInBrowser } from '../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../test/browser.js';
import { bet, followLink, hideSecret, historyOf } from '../../test/capoccione.js';

async function visitAtChristmas(hash) {
  const page = await visit('/', { ...PHONE, timezoneId: 'UTC' });
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  await page.goto(page.url() + hash);
  return page;
}

describeInBrowser('Whose game of Capoccione it is', () => {
  it("gives a friend who is sent the puzzle's address an attempt of their own", async () => {
    const page = await visitAtChristmas('#/daily');
    await page.locator('.board').waitFor();
    await bet(page, 'rrrrr', 1);
    const friend = await visitAtChristmas(new URL(page.url()).hash);
    expect(await textOf(friend, '.badge')).toBe('12 bets left');
    await bet(friend, 'ggggg', 1);
    await page.reload();
    expect(await textOf(page, '.badge')).toBe('11 bets left');
  });

  it("hides someone else's puzzle until the visitor asks to see it", async () => {
    const page = await visitAtChristmas('#/daily');
    await page.locator('.board').waitFor();
    await bet(page, 'vnvrn', 1);
    const id = await page.evaluate("JSON.parse(localStorage['arbitro.games.1'])[0].id");
    const friend = await visitAtChristmas(`#/game/${id}`);
    await button(friend, 'Look at theirs').waitFor();
    expect(await friend.locator('.board, .review').count()).toBe(0);
    expect(await accessibilityProblems(friend)).toEqual([]);
    await press(friend, 'Look at theirs');
    expect(await textOf(friend, '.row.secret .pegs')).toBe('VNVRN');
    expect(await historyOf(friend)).toEqual([]);
  });

  it('lets a visitor watch, and records a game only for the one who bets', async () => {
    const mastro = await hideSecret('GVNGR');
    const link = await mastro.getByLabel('Link to the game').inputValue();
    const friend = await visit(link);
    await friend.locator('.board').waitFor();
    await bet(friend, 'ggggg', 1);
    const visitor = await visit(link, PHONE);
    await textOf(visitor, '.badge', 'Watching');
    expect(await visitor.locator('.keypad').count()).toBe(0);
    await bet(friend, 'gvngr', 2);
    await textOf(visitor, '.tip', 'They found the secret in 2 bets');
    await textOf(visitor, '.review', 'Their choices');
    expect(await visitor.textContent('main')).not.toContain('You found it');
    expect(await accessibilityProblems(visitor)).toEqual([]);
    expect(await historyOf(visitor)).toEqual([]);
    expect(await historyOf(friend)).toEqual([expect.stringMatching(/^Partita won in 2 bets/)]);
  });

  it('lets a player go on from another device', async () => {
    const mastro = await hideSecret('GVNGR');
    const link = await mastro.getByLabel('Link to the game').inputValue();
    const first = await visit(link);
    await first.locator('.board').waitFor();
    await bet(first, 'ggggg', 1);
    const second = await visit(link);
    await press(second, 'It is mine: play on here');
    await bet(second, 'gvngr', 2);
    expect(await textOf(second, '.game-result p')).toBe('You found it in 2 bets.');
  });

  it('leads Mastro back to the game being followed', async () => {
    const mastro = await hideSecret('GVNGR', PHONE);
    const address = mastro.url();
    expect(await historyOf(mastro)).toEqual([]);
    await mastro.reload();
    expect(await mastro.getByRole('list', { name: 'Secrets you hid' }).textContent()).toMatch(
      /under way/,
    );
    await mastro.getByRole('link', { name: 'Back to your secret' }).click();
    await textOf(mastro, 'h1', 'Your secret is hidden');
    expect(mastro.url()).toBe(address);
  });

  it('opens the history that an earlier release stored, and goes on with its puzzle', async () => {
    const page = await visitAtChristmas('#/');
    const games = new URL('/v1/capoccione/games', page.url()).href;
    const start = async (data) => (await (await page.request.post(games, { data })).json()).id;
    const [puzzle, won] = [await start({ daily: '2026-12-25' }), await start({ secret: 'RRNNV' })];
    await page.request.post(`${games}/${puzzle}/bets`, { data: { sequence: 'RRRRR' } });
    await page.request.post(`${games}/${won}/bets`, { data: { sequence: 'RRNNV' } });
    const stored = {
      'arbitro.games.1': [
        {
          date: '2026-12-25',
          id: puzzle,
          title: 'Puzzle of 2026-12-25',
          status: 'playing',
          bets: 1,
        },
        { date: '2026-12-24', id: won, title: 'Partita', status: 'won', bets: 1, betsLost: 0 },
      ],
      'arbitro.puzzles.1': { '2026-12-24': { id: 'gone', bets: 4 }, '2026-12-25': { id: puzzle } },
    };
    for (const [key, value] of Object.entries(stored))
      await page.evaluate((item) => localStorage.setItem(...item), [key, JSON.stringify(value)]);

    expect(await historyOf(page)).toEqual([
      'Puzzle of 2026-12-25 under way, at 1 bet · 2026-12-25',
      'Partita won in 1 bet · 2026-12-24',
    ]);
    await followLink(page, 'Partita');
    expect(await textOf(page, '.game-result p')).toBe('You found it in 1 bet.');
    await historyOf(page);
    await followLink(page, 'Puzzle of 2026-12-25');
    await page.locator('.board').waitFor();
    await bet(page, 'vnvrn', 2);
    expect(await textOf(page, '.puzzle-histogram figcaption')).toBe('2 puzzles, streak of 2 days');
  });
});
