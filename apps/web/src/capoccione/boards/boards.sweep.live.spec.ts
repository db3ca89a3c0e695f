import { accessibilityProblems, button, describeInBrowser } from '../../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../../test/browser.js';
import { bet, followLink, historyOf, joinAsFriend } from '../../../test/capoccione.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

async function makeBoard({ pegs, colours }, options) {
  const page = await visit('/#/capoccione', options);
  await page.getByLabel('Make your own').check();
  await page.getByRole('combobox', { name: 'Pegs' }).selectOption(String(pegs));
  await page.getByRole('textbox', { name: 'Colours' }).fill(colours);
  return page;
}

async function hide(page, keys) {
  await page.getByLabel('I do, as Mastro').check();
  await page.keyboard.type(`${keys}\n`);
  return joinAsFriend(page, page.viewportSize().width === 320 ? SMALL_PHONE : {});
}

const legendOf = (page) => page.locator('.colour-legend li').allTextContents();

describeInBrowser('Capoccione on other boards', () => {
  it("plays the classic board by a link, and keeps it out of the kata's figures", async () => {
    const mastro = await visit('/#/capoccione');
    await mastro.getByLabel('Classic Mastermind').check();
    const friend = await hide(mastro, 'gbop');
    const legend = ['Rred', 'Ggreen', 'Bblue', 'Yyellow', 'Oorange', 'Ppurple'];
    expect([await legendOf(mastro), await legendOf(friend)]).toEqual([legend, legend]);
    expect(await bet(friend, 'ggbb', 1)).toBe('OK QUASI');
    expect(await friend.locator('li.row .peg').first().getAttribute('data-paint')).toBe('green');
    await bet(friend, 'gbop', 2);
    expect(await textOf(friend, '.review .muted', 'average')).toMatch(
      /^Perfect play takes 4.34 bets/,
    );
    expect(await historyOf(friend)).toEqual([
      expect.stringMatching(/^Classic Mastermind won in 2/),
    ]);
    expect(await friend.locator('.bets-lost-chart').count()).toBe(0);
    await friend.goBack();
    await followLink(friend, 'Play again');
    expect(await friend.getByRole('radio', { name: 'Classic Mastermind' }).isChecked()).toBe(true);
  });

  it('refuses a repeat in Bulls and Cows, dodges, says what is an estimate, and tries again', async () => {
    const page = await visit('/#/capoccione');
    await page.getByLabel('Bulls and Cows').check();
    await page.getByLabel('A Mastro who dodges').check();
    await press(page, 'Start playing');
    await textOf(page, 'h1', 'Bulls and Cows, dodging');
    await page.keyboard.type('010');
    expect(await textOf(page, '[role=alert]', 'repeats')).toBe(
      'This row already has 0, and the board allows no repeats.',
    );
    expect(await bet(page, '23', 1)).toBe('_QUASI');
    await bet(page, '0123', 2);
    await press(page, 'Hint');
    expect(await textOf(page, '.hint')).toMatch(/^Estimated best bet.*1,440 secrets.*an estimate/);
    for (const name of ['Give up', 'Yes, give up']) await button(page, name).press('Enter');
    expect(await textOf(page, '.review .muted', 'average')).toMatch(/^The coach takes about 5\./);
    expect(await textOf(page, '.bet-reviews li:last-child')).toMatch(
      /Estimate · .*Estimated best bet/,
    );
    expect(await accessibilityProblems(page)).toEqual([]);
    await press(page, 'Try again from here (bet 2)');
    expect(await textOf(page, 'h1', 'again')).toBe('Bulls and Cows, again from bet 2');
  });

  it('fits six pegs and ten colours in 320 pixels, each with its own letter', async () => {
    const mastro = await makeBoard({ pegs: 6, colours: '10' }, SMALL_PHONE);
    const page = await hide(mastro, 'wkcmop');
    expect((await page.locator('.palette .peg').allTextContents()).join('')).toBe('RGBYOPWKCM');
    for (const peg of 'KCMOPW') await page.getByRole('button', { name: `${peg}:` }).tap();
    await button(page, 'Bet').tap();
    expect(await textOf(page, '.reply-text')).toBe('_QUASI,QUASI,QUASI,QUASI,QUASI,QUASI');
    const clipped = await page
      .locator('.row, .keypad')
      .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length);
    expect(clipped).toBe(0);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('plays with names in any script, by touch and by number keys', async () => {
    const mastro = await makeBoard({ pegs: 2, colours: 'красный, אדום, 𐐀𐐁, constructor' });
    const page = await hide(mastro, '32');
    expect(await legendOf(page)).toEqual(['Ккрасный', 'אאדום', '𐐀𐐀𐐁', 'Cconstructor']);
    for (const name of ['𐐀:', '𐐀:', 'Take back', 'C:', /^Bet$/])
      await page.getByRole('button', { name }).click();
    expect(await textOf(page, '.reply-text')).toBe('OK');
    expect(await page.locator('li.row .pin').count()).toBe(2);
    expect(await bet(page, '32', 2)).toBe('Bravone!');
  });

  it('names the cause of a bad board, and starts no game', async () => {
    const page = await makeBoard({ pegs: 4, colours: 'red, blue, red' });
    expect(await textOf(page, '[role=alert]', 'colour')).toBe('The colour "red" is named twice.');
    expect(await button(page, 'Start playing').isDisabled()).toBe(true);
    await page.getByLabel('I do, as Mastro').check();
    await page.getByRole('textbox', { name: 'Colours' }).fill('3');
    // These letters are initials too, but they are meant for the field.
    await page.keyboard.type('rg');
    expect(await legendOf(page)).toEqual(['3', 'R', 'G']);
    expect(await textOf(page, '.secret-row .pegs')).toBe('');
  });
});
