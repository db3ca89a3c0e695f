import { fileURLToPath } from 'node:url';
import {
  accessibilityProblems,
  describeInBrowser,
  press,
  textOf,
  visit,
} from '../../test/browser.js';
import { openRefereeWith } from '../../test/referee.js';

const SEND = 'Send it to the server to be judged';
const logWith = (rule, move) => `2 players\nAlice\nBob\nrules official ${rule}\n7 red\n${move}\n`;

describeInBrowser(
  "A log with a team's rule",
  () => {
    it('is not called unreadable, and is judged by the server when the user asks', async () => {
      const page = await openRefereeWith(logWith('frozen', '5 red Alice'));
      await textOf(page, '.replay .tip', 'a rule that only the server has: frozen.');
      expect(await page.locator('.verdict, .line-note, [data-problem]').count()).toBe(0);
      await press(page, SEND);
      expect(await textOf(page, '.verdict')).toBe(
        'The server read 1 move, and found 1 fault. Alice is next.',
      );
      expect(await textOf(page, '.error-notice', 'Line')).toMatch(/^Line 6 .*nobody moves/);
      expect(await accessibilityProblems(page)).toEqual([]);
    });

    it('gets a note while a slow server is asked for its rules', async () => {
      const page = await visit('/#/uno');
      await page.route('**/v1/uno/rules', () => {});
      await page.getByLabel('The log').fill(logWith('frozen', '5 red Alice'));
      expect(await textOf(page, '.replay p', 'server')).toBe(
        'Asking the server which rules it has…',
      );
    });

    it('gets the number of a line that the server cannot read', async () => {
      const page = await openRefereeWith(logWith('frozen', '5 rde Alice'));
      await press(page, SEND);
      expect(await textOf(page, '.replay [role=alert]', 'rde')).toMatch(/line 6/i);
    });

    it('is unreadable if the server does not have the rule either', async () => {
      const page = await openRefereeWith(logWith('melted', '5 red Alice'));
      expect(await textOf(page, '.verdict')).toMatch(/^Reading stopped at line 4/);
    });
  },
  { RULES_FROM: fileURLToPath(new URL('../../test/custom-rules.js', import.meta.url)) },
);
