import {
  accessibilityProblems,
  button,
  describeInBrowser,
  isInView,
  textOf,
} from '../../test/browser.js';
import { createTable, findChoice, handOf } from '../../test/table.js';

const PAIR = ['Ada', 'Ben'];
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const isPlainTurn = (view) => findChoice(view, 'draw') && !view.penalty && !view.you.drawn;

/** Lists the cards whose top or bottom corner is under the action buttons. */
const coveredCards = (page) =>
  page.locator('.hand .card').evaluateAll((cards) =>
    cards
      .filter((card) => {
        const { x, top, bottom } = card.getBoundingClientRect();
        return [top + 6, bottom - 6].some((y) =>
          document.elementFromPoint(x + 12, y)?.closest('.action-buttons'),
        );
      })
      .map((card) => card.ariaLabel),
  );

/** Each player draws whenever that is allowed, until the view of the one in turn is wanted. */
async function drawUntil(table, isWanted) {
  for (;;) {
    const view = await table.playUntil((view) => findChoice(view, 'draw'));
    if (isWanted(view)) return view;
    await table.post(view.turn, 'actions', { action: `draw ${view.turn}` });
  }
}

/** Each player draws and passes, until the one in turn starts with this many cards. */
async function growHandsTo(table, size) {
  for (;;) {
    const view = await table.view((await table.view()).turn);
    if (isPlainTurn(view) && view.you.hand.length >= size) return view;
    const choice = findChoice(view, 'pass') ?? findChoice(view, 'draw') ?? view.you.choices[0];
    await table.post(view.turn, 'actions', { action: choice.action });
  }
}

describeInBrowser('A turn in a browser', () => {
  it('says that the time ran out, and what a second miss costs', async () => {
    const table = await createTable(PAIR, { clock: 5, pace: 60_000, challenges: false });
    const { turn } = await table.playUntil(isPlainTurn);
    const page = await table.open(turn, SMALL_PHONE);
    // The page is read at one moment, because the other player's clock runs out next.
    const shown = await page.waitForFunction(() => {
      const texts = (selector) =>
        [...document.querySelectorAll(selector)].map((e) => e.textContent);
      const parts = ['.news-ticker span:not(.visually-hidden)', '.you .seat-badge', '.prompt p'];
      return texts('.prompt-warning').length > 0 && parts.flatMap(texts).join('|');
    });
    expect(await shown.jsonValue()).toMatch(
      /^Your time ran out\. \|You draw 1 card\. \|Too late\|.*Miss again, and a bot takes your seat\.$/,
    );
  });

  it.each([2, 4])('keeps the buttons off 25 cards at 320x568, with %i players', async (count) => {
    const names = ['Ada', 'Ben', 'Cleo', 'Dan'].slice(0, count);
    const table = await createTable(names, { cards: 15 });
    await table.post('Ada', 'deal');
    const { turn } = await growHandsTo(table, 25);
    const page = await table.open(turn, SMALL_PHONE);
    await button(page, 'Draw').waitFor();
    expect([await coveredCards(page), await isInView(page, '[data-action=draw]')]).toEqual([
      [],
      true,
    ]);
    await page.setViewportSize({ width: 320, height: 480 });
    expect(await coveredCards(page)).toEqual([]);
  });

  it('says to call UNO before the card is played', async () => {
    const table = await createTable(PAIR, { cards: 2 });
    const { turn } = await table.playUntil(
      (view) => isPlainTurn(view) && view.you.hand.length === 2 && findChoice(view, 'play'),
    );
    const page = await table.open(turn);
    expect(await textOf(page, '.prompt-warning')).toMatch(/^Tap UNO! before you play/);
    expect(await accessibilityProblems(page)).toEqual([]);
    await button(page, 'UNO!').click();
    await page.locator('.prompt-warning').waitFor({ state: 'detached' });
  });

  it.each([true, false])(
    'explains challenges and calls in the lobby if they are on: %s',
    async (isOn) => {
      const table = await createTable(PAIR, {
        challenges: isOn,
        calls: isOn,
        rule: ['seven-zero'],
      });
      const text = await textOf(await table.open(), 'details', 'How to play');
      expect([/Challenge/, /UNO/, /a 7 or a 0/].map((part) => part.test(text))).toEqual([
        isOn,
        isOn,
        isOn,
      ]);
    },
  );

  it('counts quick taps on Draw under draw-to-match, and stops at the card that fits', async () => {
    const table = await createTable(PAIR, { rule: ['draw-to-match'], calls: false });
    const mustDrawAgain = ({ you }) => you.drawn && you.actions.join() === `draw ${you.name}`;
    const { turn, you } = await drawUntil(table, mustDrawAgain);
    const page = await table.open(turn);
    await textOf(page, '.prompt p', 'It does not fit: draw again.');
    // The first draw is held until all the taps are made. Its answer asks for another draw, so
    // that the test does not depend on the shuffle.
    let release;
    const tapsMade = new Promise((resolve) => (release = resolve));
    const before = await table.view(turn);
    await page.route(
      '**/actions',
      (route) => tapsMade.then(() => route.fulfill({ json: before })),
      { times: 1 },
    );
    const { x, y } = await button(page, 'Draw').boundingBox();
    for (let tap = 0; tap < 4; tap++) await page.mouse.click(x + 30, y + 20);
    release();
    await page.locator('.hand li').nth(you.hand.length).waitFor();
    await page.locator('.uno-screen[data-busy=false]').waitFor();

    const after = await table.view(turn);
    const drawnCount = after.you.hand.length - you.hand.length;
    expect(mustDrawAgain(after) ? [3] : [1, 2, 3]).toContain(drawnCount);
    expect([await handOf(page), await textOf(page, '.error-notice')]).toEqual([after.you.hand, '']);
  });

  it('stops saying "try again" once the draw has gone through', async () => {
    const table = await createTable(PAIR);
    const { turn } = await table.playUntil(isPlainTurn);
    const page = await table.open(turn);
    await page.route('**/actions', (route) => route.abort());
    await button(page, 'Draw').tap();
    await textOf(page, '.error-notice', 'try again');
    await table.post(turn, 'actions', { action: `draw ${turn}` });
    await textOf(page, '.prompt h2', 'You drew');
    expect(await textOf(page, '.error-notice')).toBe('');
  });

  it('reaches the seats with Tab when a swap is owed', async () => {
    const table = await createTable(['Ada', 'Ben', 'Cleo'], { rule: ['seven-zero'], calls: false });
    const isSeven = (action) => action.startsWith('7 ');
    const { turn } = await table.playUntil(
      ({ you }) => you.hand.length > 1 && you.actions.some(isSeven),
    );
    const page = await table.open(turn);
    await page
      .getByRole('button', { name: /^Play 7 / })
      .first()
      .press('Enter');
    await textOf(page, '.prompt h2:focus', 'Swap hands with whom?');
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await textOf(page, '.news-ticker span:not(.visually-hidden)', 'You swap hands');
    expect(await handOf(page)).toEqual((await table.view(turn)).you.hand);
  });

  it('tells a guest whom the host removes, also if the page was closed', async () => {
    const table = await createTable(['Ada', 'Ben', 'Cleo']);
    const ben = await table.open('Ben');
    await button(ben, 'Leave the table').waitFor();
    for (const name of ['Ben', 'Cleo']) await table.post('Ada', 'remove', { name });
    for (const page of [ben, await table.open('Cleo')])
      expect(await textOf(page, '.lobby .tip')).toMatch(/^The host has removed you/);
  });
});
