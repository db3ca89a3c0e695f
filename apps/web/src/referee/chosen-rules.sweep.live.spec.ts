import { readFileSync } from 'node:fs';
import { accessibilityProblems, button, describeInBrowser } from '../../test/browser.js';
import { press, textOf, visit } from '../../test/browser.js';
import { downloadOf, LOG_HEADER, openFile, openRefereeWith, paste } from '../../test/referee.js';

const FIND_RULES = 'Which rules was this played by?';
const NEEDS_PLAY_DRAWN = `${LOG_HEADER}draw Alice\n5 red Alice\n`;
const switchOf = (page, rule) => page.getByRole('switch', { name: new RegExp(`^${rule}`) });

async function openWithRule(log, rule) {
  const page = await openRefereeWith(log);
  await switchOf(page, rule).check();
  return page;
}

describeInBrowser('The rules that a user chose for a log', () => {
  it('go with the download into another browser', async () => {
    const page = await openWithRule(NEEDS_PLAY_DRAWN, 'play-drawn');
    const download = await downloadOf(page, 'Download the log');
    expect(download.suggestedFilename()).toBe('Alice-Bob.uno');
    const other = await visit('/#/uno');
    await openFile(other, 'a.uno', readFileSync(await download.path(), 'utf8'));
    expect(await textOf(other, '.verdict', 'Bob')).toBe('No illegal move in 2. Bob to play.');
  });

  it('come back with the name when the same text is pasted or opened again', async () => {
    const page = await openWithRule(NEEDS_PLAY_DRAWN, 'play-drawn');
    await page.getByLabel('Name', { exact: true }).fill('friday');
    await paste(page, LOG_HEADER);
    await textOf(page, '.rules-in-force', "the kata's alone");
    await paste(page, NEEDS_PLAY_DRAWN.trimEnd());
    expect(await textOf(page, '.verdict', 'Bob')).toMatch(/^No illegal/);
    expect((await downloadOf(page, 'Download the log')).suggestedFilename()).toBe('friday.uno');
    await press(page, 'Clear');
    await openFile(page, 'a.uno', NEEDS_PLAY_DRAWN);
    expect(await textOf(page, '.rules-in-force')).toBe('Rules in force: play-drawn.');
  });

  it.each([
    [LOG_HEADER, 'It is already clean, so your rules stay. The simplest fit is no extra rule.'],
    [`${LOG_HEADER}5 blue Alice\n`, 'No rules were found that fit better than these.'],
  ])('stay if no other rules give fewer faults in %j', async (log, advice) => {
    const page = await openWithRule(log, 'stacking');
    await press(page, FIND_RULES);
    expect(await textOf(page, '.rules .tip', 'rules')).toBe(advice);
    expect(await textOf(page, '.rules-in-force')).toBe('Rules in force: stacking.');
  });

  it('can be restored after better ones were found, by a button above the switches', async () => {
    const page = await openWithRule(NEEDS_PLAY_DRAWN, 'stacking');
    const topOf = async (control) => (await control.boundingBox()).y;
    expect(await topOf(button(page, FIND_RULES))).toBeLessThan(
      await topOf(page.getByRole('switch').first()),
    );
    await press(page, FIND_RULES);
    await textOf(page, '.rules-in-force', 'play-drawn');
    await button(page, 'Undo: back to my rules').press('Enter');
    expect(await textOf(page, '.rules-in-force')).toBe('Rules in force: stacking.');
  });

  it("are shown with the log's own, when one of those refuses the opening card", async () => {
    const page = await openRefereeWith('2 players\nAlice\nBob\nrules official\n+4 red\n');
    await textOf(page, '.verdict', 'stopped at line 5');
    expect(await page.getByRole('radio', { name: 'official' }).isChecked()).toBe(true);
    await press(page, FIND_RULES);
    await textOf(page, '.rules .tip', 'own rules refuse the card on line 5');
    await switchOf(page, 'fair-opening').uncheck();
    expect(await textOf(page, '.verdict')).toMatch(/^No illegal/);
    expect(await accessibilityProblems(page)).toEqual([]);
  });
});
