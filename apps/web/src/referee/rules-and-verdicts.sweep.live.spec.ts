import { seededRandom } from '@arbitro/adapters/random';
import { checkLog, simulateMatch } from '@arbitro/domain-uno';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { readFileSync } from 'node:fs';
import { accessibilityProblems, button, describeInBrowser, isInView } from '../../test/browser.js';
import { PHONE, press, textOf, visit } from '../../test/browser.js';
import {
  downloadOf,
  example,
  openFile,
  paste,
  openRefereeWith,
  LOG_HEADER,
} from '../../test/referee.js';

const FIND_RULES = 'Which rules was this played by?';
const withRules = (rules, moves) => `2 players\nAlice\nBob\nrules ${rules}\n7 red\n${moves}`;
const isOn = (page, role, name) => page.getByRole(role, { name }).isChecked();

describeInBrowser("The referee's rules", () => {
  it.each([
    ['opened', (page) => openFile(page, 'friday.uno', example('friday'))],
    ['pasted', (page) => paste(page, example('friday'))],
    ['an example', (page) => press(page, 'Example')],
  ])('stay with their log when the next is %s', async (_, bringNext) => {
    const page = await openRefereeWith(example('house-rules'));
    await press(page, FIND_RULES);
    await textOf(page, '.verdict', 'No illegal');
    await bringNext(page);
    expect(await textOf(page, '.verdict[data-clean=false]')).toMatch(/^2 illegal moves/);
    await press(page, 'Previous log');
    expect(await textOf(page, '.rules-in-force')).toContain('stacking');
  });

  it('can be chosen before there is a log', async () => {
    const page = await openRefereeWith('');
    await page.getByRole('radio', { name: 'official' }).check();
    await openFile(page, 'a.uno', LOG_HEADER);
    expect(await textOf(page, '.rules-in-force')).toContain('play-drawn');
  });

  it('include those that a log declares, which can be switched off, for the transcript too', async () => {
    const page = await openRefereeWith(withRules('official', 'draw Alice\n5 red Alice\n'));
    expect([await isOn(page, 'radio', 'official'), await isOn(page, 'radio', 'kata')]).toEqual([
      true,
      false,
    ]);
    await page.getByRole('radio', { name: 'kata' }).check();
    expect(await textOf(page, '.verdict')).toMatch(/^1 illegal/);
    const transcript = await downloadOf(page, 'Download the transcript');
    expect(readFileSync(await transcript.path(), 'utf8')).toContain('wrong player');
    await press(page, FIND_RULES);
    expect(await textOf(page, '.tip', 'clean')).toBe('It is clean with its own rules alone.');
    expect(await isOn(page, 'radio', 'official')).toBe(true);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  it('switch at once in a long log, where only typing is debounced', async () => {
    const page = await openRefereeWith('');
    await openFile(page, 'long.uno', LOG_HEADER + '# a remark of some length\n'.repeat(1000));
    await textOf(page, '.verdict', 'Alice to play');
    for (const name of ['play-drawn', 'doubles'])
      await page.getByRole('switch', { name: new RegExp(`^${name}`) }).check();
    expect(await textOf(page, '.rules-in-force')).toBe('Rules in force: play-drawn, doubles.');
  });

  it('are not changed for a guess that fits worse', async () => {
    const page = await openRefereeWith(withRules('stacking', '+2 red Alice\n5 red Alice\n'));
    await textOf(page, '.verdict', '1 illegal');
    await page.getByRole('radio', { name: 'kata' }).check();
    await press(page, FIND_RULES);
    await textOf(page, '.tip', 'No rules were found that fit better');
    expect(await textOf(page, '.verdict')).toMatch(/^No illegal/);
  });
});

describeInBrowser("The referee's verdicts", () => {
  const { log: match } = simulateMatch({ random: seededRandom(3), rules: [], points: 1 });

  it('report a bad last line without a newline, once it is pasted or the editor is left', async () => {
    const page = await openRefereeWith(LOG_HEADER);
    await page.keyboard.type('5 rde Alice');
    await textOf(page, '.line-note', 'Not finished yet');
    await page.getByRole('heading', { name: 'The game' }).click();
    expect(await textOf(page, '.verdict[data-clean=false]')).toMatch(/^Reading stopped at line 5/);
    expect(await textOf(page, '.replay p', 'It cannot be read')).toMatch(/did you mean "red"\?$/);
    await paste(page, `${LOG_HEADER}draw Alice\ndarw Bob`);
    await textOf(page, '.verdict[data-clean=false]', 'stopped at line 6');
    await page.reload();
    expect(await textOf(page, '[data-problem]')).toBe('6unreadable');
  });

  it('explain a red line that is clicked, on its text or its number', async () => {
    const page = await openRefereeWith(`${LOG_HEADER}5 blue Alice\ndraw Bob\ndraw Alice\noops\n`);
    for (const [line, x] of [
      [5, 120],
      [6, 20],
      [8, 120],
    ]) {
      await page.locator('.editor').click({ position: { x, y: line * 24 - 12 } });
      expect(await textOf(page, '.line-note')).toMatch(
        {
          5: /^Line 5 is illegal: .*blue/,
          6: /^Line 6 is illegal: it is Alice's turn/,
          8: /^Line 8 cannot be read/,
        }[line],
      );
    }
  });

  it('count moves as "uno check" does', async () => {
    const { moves } = await checkLog(new MemoryLogReader(match));
    const page = await openRefereeWith(match);
    expect(await textOf(page, '.verdict')).toContain(`No illegal move in ${moves}.`);
    expect(await textOf(page, '.stepper span')).toMatch(new RegExp(`ove ${moves} of ${moves}$`));
    await page.getByRole('slider').fill('1');
    expect(await textOf(page, '.stepper span')).toBe('Before the first move');
  });

  it('count illegal moves apart from the faults on other lines', async () => {
    const page = await openRefereeWith(`${LOG_HEADER}draw Bob\nuno Bob\ncaught Alice\n`);
    expect(await textOf(page, '.verdict')).toBe(
      '1 illegal move in 1, and 2 faults on lines that are not moves. Alice to play.',
    );
  });

  it.each([
    ['a laptop', { viewport: { width: 1366, height: 657 } }],
    ['a phone', PHONE],
  ])('never cover the line that is being typed on %s', async (_, screen) => {
    const page = await openRefereeWith(LOG_HEADER, screen);
    for (let line = 5; line <= 22; line++) {
      await page.keyboard.type('dr');
      await textOf(page, '.line-note', 'Not finished yet');
      const lineBottom = await page.getByLabel('The log').evaluate((area, y) => {
        const { top, bottom } = area.getBoundingClientRect();
        return Math.min(top + y - area.scrollTop, bottom);
      }, line * 24);
      expect((await page.locator('.line-note').boundingBox()).y).toBeGreaterThanOrEqual(lineBottom);
      await page.keyboard.insertText(`aw ${line % 2 ? 'Alice' : 'Bob'}`);
      await page.keyboard.press('Enter');
    }
  });

  it.each([320, 1280])('keep the step button under the finger at %i px', async (width) => {
    const faulty = match.replace(/^draw .*\n/gm, '$&$&');
    const page = await visit('/#/uno', { ...PHONE, viewport: { width, height: 720 } });
    // Chromium is slow to type a long text, so the log is opened as a file.
    await openFile(page, 'faulty.uno', faulty);
    await page.waitForFunction((text) => document.querySelector('textarea').value === text, faulty);
    // Some browsers have no scroll anchoring, so the test switches it off.
    await page.evaluate("document.body.style.overflowAnchor = 'none'");
    await page.getByRole('slider').fill('0');
    await button(page, 'Next move').evaluate((element) =>
      element.scrollIntoView({ block: 'center' }),
    );
    const { x, y } = await button(page, 'Next move').boundingBox();
    for (let step = 0; step < 25; step++) {
      await page.touchscreen.tap(x + 20, y + 20);
      const now = await button(page, 'Next move').boundingBox();
      expect(Math.hypot(now.x - x, now.y - y)).toBeLessThan(2);
    }
    expect(await page.getByRole('slider').inputValue()).toBe('25');
    expect(await isInView(page, '[aria-current=step]')).toBe(true);
  });

  it('show 60 characters of a line at 1280 px', async () => {
    const page = await visit('/#/uno', { viewport: { width: 1280, height: 800 } });
    await page.getByLabel('The log').fill('#'.repeat(60));
    expect(
      await page.getByLabel('The log').evaluate((area) => area.scrollWidth - area.clientWidth),
    ).toBe(0);
  });
});
