import { accessibilityProblems, describeInBrowser, press, textOf } from '../../test/browser.js';
import { bet, hideSecret, historyOf, joinAsFriend } from '../../test/capoccione.js';

async function twoFriends() {
  const mastro = await hideSecret('GVNGR');
  return [await joinAsFriend(mastro), await joinAsFriend(mastro)];
}

/** Stops the page from reloading its game until it has sent its next bet. */
async function keepInTheDark(page) {
  await page.route('**/games/*', (route) => route.abort());
  await page.route('**/bets', async (route) => {
    await page.unroute('**/games/*');
    await route.continue();
  });
}

const notesOf = (page) =>
  page
    .locator('li.row')
    .evaluateAll((rows) => rows.map((row) => row.querySelector('.row-note')?.textContent ?? ''));

describeInBrowser("Two people who have Mastro's link", () => {
  it('are each told that the other is betting, and which bets are not theirs', async () => {
    const [ada, bea] = await twoFriends();
    await bet(ada, 'ggggg', 1);
    await textOf(bea, '[role=status]', 'Someone else is betting in this game');
    expect(await ada.textContent('main')).not.toContain('Someone else');
    await bet(bea, 'ggggg', 2);
    await textOf(ada, '[role=status]', 'Someone else is betting in this game');
    expect(await notesOf(ada)).toEqual(['', "Someone else's bet"]);
    expect(await notesOf(bea)).toEqual(["Someone else's bet", '']);
    expect(await accessibilityProblems(bea)).toEqual([]);

    await press(ada, 'Give up');
    await ada.getByRole('button', { name: 'Yes, give up' }).press('Enter');
    expect(await textOf(bea, '.game-result p')).toMatch(/^Someone else gave up\. The secret was/);
    expect(await textOf(ada, '.game-result p')).toMatch(/^The secret was/);
  });

  it.each(['rrrrr', 'gvngr'])(
    'give the win only to the winner, when %s comes late',
    async (late) => {
      const [ada, bea] = await twoFriends();
      await bet(bea, 'nnnnn', 1);
      await keepInTheDark(bea);
      await textOf(ada, '.badge', '11 bets left');
      await bet(ada, 'gvngr', 2);
      await bea.keyboard.type(`${late}\n`);
      expect(await textOf(bea, '[role=alert]', 'bet')).toBe(
        'Your bet was not counted, because the game was already over.',
      );
      expect(await textOf(bea, '.game-result p')).toBe('Someone else found it in 2 bets.');
      await bea.reload();
      expect(await textOf(bea, '.game-result p')).toBe('Someone else found it in 2 bets.');
      await textOf(bea, '.review', "The players' choices");
      expect(await historyOf(bea)).toEqual([
        expect.stringMatching(/^Partita ended by someone else after 2 bets/),
      ]);
      expect(await bea.locator('.bets-lost-chart').count()).toBe(0);
      expect(await textOf(ada, '.game-result p')).toBe('You found it in 2 bets.');
    },
  );

  it('both stay players, if one reloads the page before her first bet', async () => {
    const [ada, bea] = await twoFriends();
    await bet(ada, 'ggggg', 1);
    await bea.reload();
    expect(await textOf(bea, '.badge')).toBe('11 bets left');
    expect(await notesOf(bea)).toEqual(["Someone else's bet"]);
  });

  it('are one person if they are two tabs of one browser', async () => {
    const first = await joinAsFriend(await hideSecret('GVNGR'));
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.locator('.keypad').waitFor();
    await bet(second, 'gvngr', 1);
    expect(await textOf(first, '.game-result p')).toBe('You found it in 1 bet.');
  });
});
