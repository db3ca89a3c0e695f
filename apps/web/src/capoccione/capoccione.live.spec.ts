import {
  accessibilityProblems,
  describeInBrowser,
  restartServer,
  textOf,
  visit,
} from '../../test/browser.js';
import { bet, startGameWithSecret, hideSecret } from '../../test/capoccione.js';

describeInBrowser('Capoccione in a browser', () => {
  it('is won by touch, reusing a row, and then reviewed', async () => {
    const page = await startGameWithSecret('RRNNV', { hasTouch: true });
    const tap = (name) => page.getByRole('button', { name }).tap();
    for (const peg of 'RRNNG') await tap(new RegExp(`^${peg}:`));
    await tap(/^Bet$/);
    expect(await textOf(page, '[role=status]', 'Bet 1')).toBe('Bet 1: OK,OK,OK,OK. 11 bets left.');
    for (const name of ['Reuse bet 1', 'Take back', /^V:/, /^Bet$/]) await tap(name);
    expect(await textOf(page, '.game-result h2')).toBe('Bravone!');
    expect(await textOf(page, '.bet-reviews li')).toMatch(/best.*Bets lost 0.00 · Luck \+/);
    expect(await page.locator('.possible-secrets strong').allTextContents()).toEqual([
      '1,024',
      '15',
      '1',
    ]);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it.sweep('is lost at the twelfth bet', async () => {
    const page = await startGameWithSecret('RRNNV');
    for (let number = 1; number < 12; number++)
      expect(await bet(page, 'ngggg', number)).toBe('_QUASI');
    expect(await bet(page, 'ngggg', 12)).toBe('Game over');
    expect(await textOf(page, '.row.secret .pegs')).toBe('RRNNV');
  });

  it.sweep('is started, played, hinted and given up by keyboard alone', async () => {
    const page = await visit('/#/capoccione');
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys('Tab', 'ArrowRight', 'Tab', 'Tab', 'Tab', 'Enter');
    expect(await textOf(page, '.badge')).toBe('No limit on bets');
    await keys('r', 'G', 'Backspace', 'n', 'x', 'Enter');
    expect(await textOf(page, '.draft .pegs')).toBe('RN');
    await keys('Tab', 'Enter');
    expect(await textOf(page, '.hint')).toContain('256 secrets still possible');
    expect(await accessibilityProblems(page)).toEqual([]);
    await keys('Tab', 'Enter', 'Tab', 'Enter');
    expect(await textOf(page, '.game-result h2')).toMatch(
      /^Game over! La Sequenza Segreta era: [RNVG]{4}$/,
    );
  });

  it.sweep('is shared by a link that holds no secret, and survives a restart', async () => {
    const mastro = await hideSecret('GVNGR', { hints: false });
    expect(await textOf(mastro, '.tip')).toContain('--host 0.0.0.0');
    expect(await accessibilityProblems(mastro)).toEqual([]);

    const friend = await visit(await mastro.getByLabel('Link to the game').inputValue());
    await friend.locator('.board').waitFor();
    expect(await bet(friend, 'ggggg', 1)).toBe('OK,OK');
    expect(await friend.getByRole('button', { name: 'Hint' }).count()).toBe(0);
    for (const page of [mastro, friend]) {
      const seen = [page.url(), await page.content(), await page.textContent('body')];
      expect(seen.join()).not.toMatch(/GVNGR|giallo, verde, nero/);
    }

    await restartServer();
    await friend.reload();
    expect(await textOf(friend, '.badge')).toBe('11 bets left');
  });

  it('explains a link to a missing game, and leads to a start screen that is accessible', async () => {
    const page = await visit('/#/game/nobody');
    expect(await textOf(page, '[role=alert]', 'game')).toBe('There is no game with this id.');
    await page.getByRole('link', { name: 'New game' }).click();
    await page.getByLabel('I do, as Mastro').check();
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it.sweep('has API documentation that works offline', async () => {
    expect(await textOf(await visit('/docs'), '.opblock-summary-description')).toBe('Start a game');
  });
});
