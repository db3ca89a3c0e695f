import { accessibilityProblems, button, describeInBrowser, isInView } from '../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../test/browser.js';
import { handOf, findChoice, createTable, tapCard } from '../../test/table.js';

const PAIR = ['Ada', 'Ben'];
const otherThan = (name) => PAIR.find((other) => other !== name);
const cardsOf = (view, name) => view.players.find((player) => player.name === name).cards;

/** Holds the requests that match, and returns the function that releases them. */
async function holdBack(page, isHeld) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/v1/uno/tables/*/*', async (route) => {
    if (isHeld(route.request())) await released;
    await route.continue().catch(() => {});
  });
  return release;
}

describeInBrowser('Playing at a table', () => {
  it('says who you are, marks the drawn card, and gives the rules in words', async () => {
    const table = await createTable(PAIR, { rule: ['doubles'] });
    const { turn } = await table.playUntil((view) => findChoice(view, 'draw') && !view.penalty);
    const page = await table.open(turn);
    expect(await textOf(page, '.you .seat-name')).toBe(`${turn} (you)`);
    await page.getByRole('button', { name: /^Draw from the pile/ }).tap();
    const marked = page.locator('.hand li', { hasText: 'drawn' }).getByRole('img');
    const card = await marked.getAttribute('aria-label');
    expect(card).toBe((await table.view(turn)).you.drawn);
    expect(await textOf(page, '.prompt')).toMatch(/^You drew .* card may follow a draw\.$/);

    await press(page, 'Menu');
    const terms = await textOf(page, '.bullet-list');
    expect(terms).toContain('its player may play the identical card');
    expect(terms).not.toMatch(/doubles|play-drawn/);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('explains a bluff, and a challenge costs what it said', async () => {
    const table = await createTable(PAIR, { cards: 20 });
    let colourBelow;
    const before = await table.playUntil((view) => {
      if (!findChoice(view, 'challenge')) colourBelow = view.top?.split(' ')[1];
      return findChoice(view, 'challenge');
    });
    const [victim, accused] = [before.turn, otherThan(before.turn)];
    const page = await table.open(victim);
    expect(await textOf(page, '.prompt p', 'It was')).toBe(
      `It was if ${accused} held a ${colourBelow} card. Challenge rightly, and ${accused} draws the 4; wrongly, and you draw them and 2 more.`,
    );
    await button(page, 'Challenge').tap();
    const wasBluff = /a bluff/.test(
      await textOf(page, '.news-ticker span:not(.visually-hidden)', 'You challenge'),
    );
    const after = await table.view();
    const drawn = [victim, accused].map((name) => cardsOf(after, name) - cardsOf(before, name));
    expect(drawn).toEqual(wasBluff ? [0, 4] : [6, 0]);
  });

  it('takes UNO! right after a wild card, before that card has reached the server', async () => {
    const table = await createTable(PAIR, { cards: 2 });
    const { turn } = await table.playUntil(
      ({ you }) => you.hand.length === 2 && you.actions.includes(`joker yellow ${you.name}`),
    );
    const page = await table.open(turn);
    const release = await holdBack(page, (request) => /joker/.test(request.postData()));
    await tapCard(page, 'joker');
    await button(page, 'yellow').tap();
    await button(page, 'UNO!').tap();
    await page.locator('.you em').waitFor();
    release();
    await textOf(page, '.current-colour', 'yellow');
    await page.locator('.hand li').nth(1).waitFor({ state: 'detached' });
    expect(findChoice(await table.view(otherThan(turn)), 'caught')).toBeUndefined();
  });

  it('animates cards unless motion is reduced, and catches by a tap on the seat', async () => {
    const table = await createTable(PAIR, { cards: 2 });
    const { turn } = await table.playUntil(
      (view) => findChoice(view, 'caught') && !findChoice(view, 'accept'),
    );
    const pages = [
      await table.open(turn, { reducedMotion: 'no-preference' }),
      await table.open(turn),
    ];
    for (const page of pages) {
      await page.locator('.hand').waitFor();
      await page.evaluate(`{
        const { animate } = Element.prototype;
        window.flights = 0;
        Element.prototype.animate = function (...args) {
          flights += this.matches('.flying');
          return animate.apply(this, args);
        };
      }`);
    }
    await button(pages[1], `Catch ${otherThan(turn)}`).tap();
    for (const page of pages)
      expect(await textOf(page, '.seat-badge', 'Caught')).toBe('Caught! +2');
    expect(await Promise.all(pages.map((page) => page.evaluate('flights')))).toEqual([2, 0]);
  });

  it('says so when a catch comes too late', async () => {
    const table = await createTable(PAIR, { cards: 2 });
    const view = await table.playUntil(
      (view) => findChoice(view, 'caught') && !findChoice(view, 'accept'),
    );
    const { player, action } = findChoice(view, 'caught');
    const page = await table.open(view.turn);
    const release = await holdBack(page, (request) => request.method() === 'POST');
    await button(page, `Catch ${player}`).tap();
    await table.post(view.turn, 'actions', { action });
    release();
    expect(await textOf(page, '.error-notice', player)).toBe(`Too late to catch ${player}.`);
  });

  it('adds up a score, and keeps it on each screen until its player goes on', async () => {
    const table = await createTable(['Ada', 'Ben', 'Cleo'], { cards: 2 });
    const { winner, players } = await table.playUntil(({ status }) => status === 'round-over');
    const { points } = players.find(({ name }) => name === winner);
    const [ada, ben, cleo] = await Promise.all(players.map(({ name }) => table.open(name)));
    expect(await textOf(ada, '.round-score h2')).toMatch(new RegExp(`scores? ${points}$`));
    for (const part of ['li > b', '.cards > * > small']) {
      const numbers = (await ada.locator(`.round-score ${part}`).allTextContents()).map((text) =>
        /\d+/.exec(text),
      );
      expect(numbers.reduce((sum, number) => sum + Number(number), 0)).toBe(points);
    }

    const release = await holdBack(ben, (request) => request.url().endsWith('/deal'));
    await press(ben, 'Next round');
    await press(ada, 'Next round');
    await ada.locator('.hand').waitFor();
    release();
    await ben.locator('.hand').waitFor();
    expect(await textOf(ben, '.error-notice')).toBe('');

    await textOf(cleo, '.next-step', 'Round 2 has begun');
    expect(await textOf(cleo, 'h1')).toMatch(/round 1$/);
    await press(cleo, 'Go to round 2');
    await cleo.locator('.hand').waitFor();
    expect(await handOf(cleo)).toEqual((await table.view('Cleo')).you.hand);
  });

  it('says on the scores that a bot has the seat, in a round that has begun', async () => {
    const table = await createTable(PAIR, { cards: 2, pace: 5000 });
    await table.post('Ada', 'deal');
    await table.playUntil(({ status }) => status === 'round-over');
    const page = await table.open('Ben');
    await page.locator('.scores').waitFor();
    await table.post('Ada', 'deal');
    await table.post('Ben', 'leave');
    expect(await textOf(page, '.next-step [role=status]', 'bot')).toBe(
      'Round 2 has begun, and a bot is playing for you.',
    );
  });

  it.each([true, false])(
    'explains bluffs only if the table has challenges: %s',
    async (challenges) => {
      const table = await createTable(PAIR, { challenges });
      await table.post('Ada', 'deal');
      const page = await table.open();
      await press(page, 'Menu');
      const howToPlay = await textOf(page, '.menu details', 'How to play');
      expect(howToPlay.includes('Challenge a bluff')).toBe(challenges);
    },
  );

  it('tells who won a round that ended while it was offline', async () => {
    const table = await createTable(PAIR, { cards: 2 });
    await table.post('Ada', 'deal');
    const page = await table.open();
    await page.locator('.hand').waitFor();
    await page.context().setOffline(true);
    await textOf(page, '.status-banner', 'offline');
    const { winner } = await table.playUntil(({ status }) => status === 'round-over');
    await table.post('Ben', 'deal');
    await page.context().setOffline(false);
    expect(await textOf(page, '.scores h1')).toBe(
      `${winner === 'Ada' ? 'You win' : 'Ben wins'} round 1`,
    );
    await press(page, 'Go to round 2');
    await page.locator('.hand').waitFor();
  });

  it('opens a table with the chosen level, clock and points, or for one round', async () => {
    const page = await visit('/#/play', PHONE);
    async function start() {
      const answer = page.waitForResponse('**/tables');
      await button(page, 'Play against bots').press('Enter');
      const { table } = await (await answer).json();
      await page.locator('.hand').waitFor();
      return table;
    }
    for (const name of ['Bots', 'Expert', 'Other', '30 s'])
      await page.getByLabel(name, { exact: true }).check();
    await page.getByLabel('How many bots').fill('1');
    await page.getByLabel('How many points').fill('123');
    expect(await accessibilityProblems(page)).toEqual([]);
    expect(await start()).toMatchObject({
      points: 123,
      clock: { seconds: 30 },
      players: [{ name: 'Player' }, { level: 'expert' }],
    });
    expect(Number(await page.getByRole('timer').textContent())).toBeLessThanOrEqual(30);

    await page.goBack();
    for (const name of ['Bots', 'One round']) await page.getByLabel(name, { exact: true }).check();
    expect(await start()).toMatchObject({ rounds: 1 });
  });

  it('offers to hand a seat to a bot and to take it back, without scrolling', async () => {
    const table = await createTable(PAIR, { pace: 5000 });
    const { turn } = await table.playUntil(({ status }) => status === 'playing');
    const page = await table.open(otherThan(turn), { viewport: { width: 320, height: 568 } });
    const advanceClock = (ms) =>
      page.evaluate(
        `{ const now = performance.now.bind(performance); performance.now = () => now() + ${ms}; }`,
      );
    expect(await textOf(page, '.prompt h2')).toBe(`Waiting for ${turn}`);
    await advanceClock(20_000);
    expect(await textOf(page, '.hand-over')).toMatch(/In [1-4]\d s you can let a bot take over/);
    await advanceClock(40_000);
    await button(page, `Let a bot play for ${turn}`).waitFor();
    expect(await isInView(page, '.hand-over')).toBe(true);
    await press(page, `Let a bot play for ${turn}`);
    // Only the page's clock was advanced, so the server refuses.
    expect(await textOf(page, '.error-notice', turn)).toMatch(/not been waited for a whole minute/);

    await press(page, 'Menu');
    await press(page, 'Let a bot play for me');
    await textOf(page, '.prompt h2', 'A bot is playing for you');
    expect([await isInView(page, '.prompt h2'), await isInView(page, '.hand-over')]).toEqual([
      true,
      true,
    ]);
    await press(page, 'Take my seat back');
    await textOf(page, '.news-ticker', 'You are back');
  });

  it('tells ten players apart at 320 px, with their counts at a swap', async () => {
    const names = ['Ada', 'Bo', 'Alessandro', 'Alessandra', 'Massimiliano', 'Massimiliana'];
    names.push(
      'Christopher1',
      'Christopher2',
      'W'.repeat(40),
      `${'W'.repeat(20)}x${'W'.repeat(19)}`,
    );
    const table = await createTable(names, { rule: ['seven-zero'] });
    const { turn, players } = await table.playUntil((view) => findChoice(view, 'swap'));
    const page = await table.open(turn, { viewport: { width: 320, height: 568 } });
    await page.locator('.swap').first().waitFor();
    const shown = await page.locator('.seat-name').evaluateAll((all) =>
      all.map((who) => ({
        text: who.textContent,
        isLegible:
          parseFloat(getComputedStyle(who).fontSize) >= 13 &&
          who.offsetWidth <= who.parentElement.offsetWidth,
      })),
    );
    expect(new Set(shown.filter(({ isLegible }) => isLegible).map(({ text }) => text)).size).toBe(
      10,
    );
    const { name, cards } = players.find((player) => player.name !== turn);
    const swap = button(page, new RegExp(`^Swap with ${name}, ${cards} cards?$`));
    expect(await page.locator('.seat', { has: swap }).locator('.card-count').innerText()).toBe(
      `${cards}`,
    );
    expect(await accessibilityProblems(page)).toEqual([]);
    await swap.tap();
    await textOf(page, '.news-ticker', `You swap hands with ${name}`);
    expect(await handOf(page)).toHaveLength(cards);
  });
});
