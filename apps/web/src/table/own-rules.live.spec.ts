import { fileURLToPath } from 'node:url';
import { describeInBrowser, PHONE, press, textOf, visit } from '../../test/browser.js';

describeInBrowser(
  "a server's own rules",
  () => {
    it('are offered with their needs, and a table says that they have stopped it', async () => {
      const page = await visit('#/play', PHONE);
      const rule = (name) => page.getByRole('switch', { name: new RegExp(`^${name}`) });
      await page.getByLabel('Your name').fill('Ada');
      await page.getByText('Rules and pace').click();
      await page.getByText('Nobody <b>moves</b>. Needs stacking and quiet-opener.').waitFor();
      await rule('frozen').check();
      await rule('stacking').uncheck();
      expect(await rule('frozen').isChecked()).toBe(false);
      await rule('frozen').check();
      expect(await rule('stacking').isChecked()).toBe(true);

      for (const name of ['Open a table', 'Add a bot', 'Deal']) await press(page, name);
      expect(await textOf(page, '.notice', 'stopped')).toMatch(/frozen leave Ada no action/);
      expect(await textOf(page, '.mine h2')).toBe('Nobody can play');
    });
  },
  { RULES_FROM: fileURLToPath(new URL('../../test/own-rules.js', import.meta.url)) },
);
