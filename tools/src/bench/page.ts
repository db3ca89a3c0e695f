import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { faultyLog, legalLog } from './logs.js';
import { median, ms, report, type Bench } from './measure.js';
import { withServer } from './serving.js';

/** The longest frame over a time that covers both a key and the verdicts that follow it. */
const WATCH_FRAMES = `new Promise((resolve) => {
  const start = performance.now();
  let [last, longest] = [start, 0];
  requestAnimationFrame(function frame() {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (now - start < 900) requestAnimationFrame(frame);
    else resolve(longest);
  });
})`;

export async function benchPage(bench: Bench): Promise<void> {
  console.log('The page, on a 10,000-line log: the longest frame after a key is typed');
  const executablePath = process.env['CHROMIUM'] ?? '/usr/bin/chromium';
  const browser = await chromium.launch({ executablePath }).catch(() => undefined);
  if (!browser) return report('set CHROMIUM to its path', 'no browser');

  await withServer(bench, 'memory', async (url) => {
    for (const [label, make] of [
      ['a legal game', legalLog],
      ['every move a fault', faultyLog],
    ] as const) {
      const page = await browser.newPage();
      await page.goto(`${url}/#/uno`);
      const buffer = readFileSync(make(bench.folder, 10_000));
      await page.setInputFiles('[type=file]', { name: 'long.uno', mimeType: 'text/plain', buffer });
      await page.locator('.verdict', { hasText: 'in 10,000' }).waitFor();
      await page.getByLabel('The log').press('Control+End');
      const frames: number[] = [];
      while (frames.length < bench.runs) {
        const [longest] = await Promise.all([
          page.evaluate<number>(WATCH_FRAMES),
          page.keyboard.type('#'),
        ]);
        frames.push(longest);
      }
      report(label, ms(median(frames)));
      await page.close();
    }
  }).finally(() => browser.close());
}
