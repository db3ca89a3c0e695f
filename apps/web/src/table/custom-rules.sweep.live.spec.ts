import { fileURLToPath } from 'node:url';
import { button, describeInBrowser, PHONE, press, textOf, visit } from '../../test/browser.js';

describeInBrowser(
  "a server's custom rules",
  () => {
    it('are offered with the rules that they need, and a table says when one has stopped it', async () => {
      const page = await visit('#/play', PHONE);
      const rule = (name) => page.getByRole('switch', { name: new RegExp(`^${name}`, 'i') });
      await page.getByLabel('Your name').fill('Ada');
      await page.getByText('Rules and pace').click();
      await page.getByText('Nobody <b>moves</b>. Needs Stacking and Quiet opener.').waitFor();
      await rule('frozen').check();
      await rule('stacking').uncheck();
      expect(await rule('frozen').isChecked()).toBe(false);
      await rule('frozen').check();
      expect(await rule('stacking').isChecked()).toBe(true);

      await press(page, 'Open a table');
      await textOf(page, '.bullet-list', 'Nobody <b>moves</b>.');
      await press(page, 'Add a bot');
      await page.locator('.uno-screen[data-busy=false]', { hasText: 'Alice' }).waitFor();
      await button(page, 'Deal').press('Enter');
      expect(await textOf(page, '.error-notice', 'stopped')).toMatch(/frozen leave Ada no action/);
      expect(await textOf(page, '.prompt h2')).toBe('Nobody can play');
    });
  },
  { RULES_FROM: fileURLToPath(new URL('../../test/custom-rules.js', import.meta.url)) },
);
