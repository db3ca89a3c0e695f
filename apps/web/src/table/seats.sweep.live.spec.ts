import { networkInterfaces } from 'node:os';
import { button, describeInBrowser, PHONE, press, textOf, visit } from '../../test/browser.js';
import { handOf, createTable, visitWithSeats } from '../../test/table.js';

const hasNetwork = Object.values(networkInterfaces())
  .flat()
  .some(
    ({ family, internal, address }) => family === 'IPv4' && !internal && !/^169\.254/.test(address),
  );

const namesAt = async (table) => (await table.view()).players.map(({ name }) => name);

describeInBrowser(
  'A seat in a browser',
  () => {
    it('is read as release dff98b0 stored it, and the home screen links to each running table', async () => {
      const tables = [await createTable(['Ada', 'Ben']), await createTable(['Ada', 'Cleo'])];
      for (const table of tables) await table.post('Ada', 'deal');
      const page = await visitWithSeats(
        '/',
        tables.map(({ id, tokens }) => [id, tokens.Ada]),
      );
      const back = page.getByRole('link', { name: /^Back to/ });
      await back.press('Enter');
      await page.locator('.hand').waitFor();
      expect(await handOf(page)).toEqual((await tables[0].view()).you.hand);
      await page.evaluate(`location.hash = '#/table/${tables[1].id}'`);
      await textOf(page, '.seat-name', 'Cleo');
      expect(await handOf(page)).toEqual((await tables[1].view()).you.hand);

      await page.getByRole('link', { name: "Arbitro's home" }).click();
      await back.first().waitFor();
      expect(await back.locator('b').allTextContents()).toEqual([
        'Back to Uno with Cleo',
        'Back to Uno with Ben',
      ]);
    });

    it('is recovered at the link of a rematch, which a new player can also join', async () => {
      const table = await createTable(['Ada', 'Ben']);
      await table.post('Ada', 'deal');
      const ada = await table.open();
      for (const name of ['Menu', 'End the match', 'End it for everyone: the leader wins'])
        await button(ada, name).press('Enter');
      expect(await textOf(ada, '.scores header')).toBe(
        'Nobody wins the matchYou end the match, in a tie.',
      );
      await ada.locator('.uno-screen[data-busy=false]').waitFor();
      await press(ada, 'Change players');
      await textOf(ada, '.lobby', '2 of 10 seats');

      const seats = [
        ['another', 'a token of another table'],
        [table.id, table.tokens.Ben],
      ];
      const ben = await visitWithSeats(ada.url(), seats);
      expect(await textOf(ben, '.seat-list .player-label', '(you)')).toMatch(/Ben \(you\)$/);
      const cleo = await visit(ada.url(), PHONE);
      await cleo.getByLabel('Your name').fill('Cleo');
      await press(cleo, 'Take a seat');
      await textOf(ada, '.lobby', '3 of 10 seats');
    });

    it('gets its cards at once in a rematch', async () => {
      const table = await createTable(['Ada', 'Ben']);
      for (const route of ['deal', 'end']) await table.post('Ada', route);
      const [ada, ben] = [await table.open(), await table.open('Ben')];
      await press(ada, 'Rematch');
      await press(ben, 'Join the rematch');
      for (const page of [ada, ben]) await page.locator('.hand').waitFor();
      expect([ben.url(), await textOf(ben, '.you .seat-name')]).toEqual([ada.url(), 'Ben (you)']);
    });

    it('is kept when the answer to its join is lost', async () => {
      const table = await createTable(['Ada']);
      const page = await visit(`/#/table/${table.id}`, PHONE);
      await page.getByLabel('Your name').fill('Ben');
      // The join arrives, and nothing more gets through until a reload.
      await page.route(`**/tables/${table.id}`, (route) => route.abort());
      await page.route('**/seats', (route) => route.fetch().then(() => route.abort()));
      await press(page, 'Take a seat');
      await textOf(page, '.error-notice', 'did not answer');
      await page.unrouteAll();
      await page.reload();
      expect(await textOf(page, '.seat-list .player-label', '(you)')).toMatch(/Ben \(you\)$/);
      expect(await namesAt(table)).toEqual(['Ada', 'Ben']);
    });

    (hasNetwork ? it : it.skip)(
      'on localhost offers a link that works from the network',
      async () => {
        const table = await createTable(['Ada']);
        const page = await table.open();
        await page.getByLabel('The link, as a QR code').waitFor();
        const link = new URL(await page.getByLabel('Link to the table').inputValue());
        expect(link.hostname).not.toBe(new URL(page.url()).hostname);
        expect(link.hash).toBe(`#/table/${table.id}`);
        expect(await (await fetch(link)).text()).toContain('<title>Arbitro</title>');
      },
    );
  },
  { HOST: '0.0.0.0' },
);
