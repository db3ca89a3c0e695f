import { describeInBrowser, press, textOf } from '../../test/browser.js';
import { editorTextOf, LOG_HEADER, openRefereeWith } from '../../test/referee.js';

const FAULTY = `${LOG_HEADER}5 blue Alice\n`;
const MENDED = `${FAULTY}5 red Alice\n`;

/** Waits until a tab can see what another tab has saved. */
const untilSaved = (page, text) =>
  page.waitForFunction((part) => localStorage['arbitro.logs.1']?.includes(part), text);

async function openSecondTab(first) {
  const second = await first.context().newPage();
  await second.goto(first.url());
  await textOf(second, '.verdict', 'Alice to play');
  return second;
}

async function mendInSecondTab(first) {
  const second = await openSecondTab(first);
  await second.getByLabel('The log').press('Control+End');
  await second.keyboard.insertText('5 red Alice\n');
  await untilSaved(first, '5 red Alice');
  await second.close();
}

describeInBrowser('A log that is open in two tabs', () => {
  it("shows the other tab's change after a reload, and keeps its own text too", async () => {
    const page = await openRefereeWith(FAULTY);
    await mendInSecondTab(page);
    await page.reload();
    expect(await editorTextOf(page)).toBe(MENDED);
    await press(page, 'Previous log');
    expect(await editorTextOf(page)).toBe(FAULTY);
  });

  it.each([
    ['types', (page) => page.getByLabel('The log').press('#')],
    ['switches a rule', (page) => page.getByRole('switch', { name: /^jump-in/ }).check()],
    ['renames it', (page) => page.getByLabel('Name', { exact: true }).fill('friday')],
  ])("keeps the other tab's change when this tab %s", async (_, change) => {
    const page = await openRefereeWith(FAULTY);
    await mendInSecondTab(page);
    await change(page);
    await press(page, 'Previous log');
    expect(await editorTextOf(page)).toBe(MENDED);
  });

  it("opens with the other tab's change from the list of earlier logs", async () => {
    const page = await openRefereeWith(FAULTY);
    await press(page, 'Example');
    await mendInSecondTab(page);
    await press(page, 'Previous log');
    expect(await editorTextOf(page)).toBe(MENDED);
  });

  it('keeps the rules that the other tab chose', async () => {
    const page = await openRefereeWith(FAULTY);
    const second = await openSecondTab(page);
    await second.getByRole('switch', { name: /^jump-in/ }).check();
    await untilSaved(page, 'jump-in');
    await page.reload();
    expect(await textOf(page, '.rules-in-force')).toBe('Rules in force: jump-in.');
  });
});
