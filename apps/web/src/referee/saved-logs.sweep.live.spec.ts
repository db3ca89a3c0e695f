import { accessibilityProblems, describeInBrowser, doubleTap } from '../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../test/browser.js';
import {
  downloadOf,
  openFile,
  paste,
  openRefereeWith,
  LOG_HEADER,
  editorTextOf,
} from '../../test/referee.js';

const longLog = (lines, width) =>
  LOG_HEADER +
  Array.from({ length: lines }, (_, i) => `# ${i} `.padEnd(width, '.') + '\n').join('');

async function deleteFromEnd(page, length) {
  await page.getByLabel('The log').evaluate((area, cut) => {
    area.focus();
    area.setSelectionRange(area.value.length - cut, area.value.length);
  }, length);
  await page.keyboard.press('Delete');
}

async function earlierLogs(page) {
  await page.getByText('Earlier logs', { exact: true }).click();
  await page.locator('.earlier-logs li').first().waitFor();
  const names = await page.locator('.earlier-logs button:first-child').allTextContents();
  return names.map((name) => name.replace(/, to .*/, ''));
}

describeInBrowser("The referee's saved logs", () => {
  it('survive 35 large deletions in one log, which keeps its longest and its latest backup', async () => {
    const page = await openRefereeWith(LOG_HEADER);
    await paste(page, longLog(100, 99));
    for (let cut = 0; cut < 35; cut++) await deleteFromEnd(page, 100);
    await page.reload();
    expect(await earlierLogs(page)).toEqual([
      'Alice-Bob, before a cut 70 lines',
      'Alice-Bob, before a cut 104 lines',
      'Alice-Bob 4 lines',
    ]);
    await page.getByRole('button', { name: '104 lines' }).click();
    expect(await editorTextOf(page)).toBe(longLog(100, 99));
  });

  it('leave room in the storage after deletions in a large log', async () => {
    const page = await openRefereeWith(LOG_HEADER);
    await openFile(page, 'large.uno', longLog(1500, 999));
    await page.getByText('Previous log').waitFor();
    for (let cut = 0; cut < 7; cut++) await deleteFromEnd(page, 1000);
    expect(await textOf(page, '.log [role=alert]')).toBe('');
    expect(await page.evaluate("localStorage['arbitro.logs.1'].length")).toBeLessThan(4e6);
    expect(await earlierLogs(page)).toEqual([
      'large, before a cut 1,503 lines',
      'Alice-Bob 4 lines',
    ]);
  });

  it('can be deleted, though not by a double tap', async () => {
    const page = await openRefereeWith(LOG_HEADER, PHONE);
    await openFile(page, 'other.uno', `${LOG_HEADER}draw Alice\n`);
    await textOf(page, '.verdict', 'Bob to play');
    await press(page, 'Clear');
    await earlierLogs(page);
    await doubleTap(page, 'Delete other');
    await press(page, 'Delete for good other');
    await page.reload();
    expect(await earlierLogs(page)).toEqual(['Alice-Bob 4 lines']);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it("drop a file's name when another log is pasted over it, and restore it on undo", async () => {
    const page = await visit('/#/uno');
    const nameOfLog = async () => (await downloadOf(page, 'Download the log')).suggestedFilename();
    await openFile(page, 'monday.uno', LOG_HEADER);
    await textOf(page, '.verdict', 'Alice to play');
    await paste(page, `${LOG_HEADER}draw Alice\n`);
    expect(await nameOfLog()).toBe('Alice-Bob.uno');
    await page.getByLabel('The log').press('Control+z');
    expect(await nameOfLog()).toBe('monday.uno');
  });

  it('open as an earlier release stored them, all 35', async () => {
    const logs = Array.from({ length: 35 }, (_, i) => ({
      id: `1-2-3-${i}`,
      name: `log${i}`,
      text: `${LOG_HEADER}# ${i}\n`,
      rules: ['stacking'],
      origin: i < 30 ? 'written' : 'opened',
    }));
    const page = await visit('/');
    await page.evaluate(
      (json) => localStorage.setItem('arbitro.logs.1', json),
      JSON.stringify(logs),
    );
    await page.getByRole('link', { name: 'Referee', exact: true }).click();
    expect(await editorTextOf(page)).toBe(logs[0].text);
    expect(await earlierLogs(page)).toEqual(logs.slice(1).map(({ name }) => `${name} 5 lines`));
    await page.getByRole('button', { name: /^log34/ }).click();
    expect([await editorTextOf(page), await textOf(page, '.rules-in-force')]).toEqual([
      logs[34].text,
      'Rules in force: stacking.',
    ]);
  });
});
