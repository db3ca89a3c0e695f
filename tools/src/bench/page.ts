// How long the referee's page freezes when someone types into a long log.
import { readFileSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import type { BenchContext } from './context.js';
import { formatMs, median, printRow } from './figures.js';
import { writeFaultyLog, writeLegalLog } from './logs.js';
import { withServer } from './running-server.js';

/**
 * This script runs in the page, and returns the longest frame of the next 900 ms. That is enough
 * time for a key press and for the new verdicts that follow it.
 */
const MEASURE_LONGEST_FRAME = `new Promise((resolve) => {
  const start = performance.now();
  let previous = start;
  let longest = 0;
  requestAnimationFrame(function onFrame() {
    const now = performance.now();
    longest = Math.max(longest, now - previous);
    previous = now;
    if (now - start < 900) requestAnimationFrame(onFrame);
    else resolve(longest);
  });
})`;

/** Opens a log in the page, types at its end, and returns the longest frame after each key. */
async function timeTyping(
  browser: Browser,
  url: string,
  log: string,
  keys: number,
): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(`${url}/#/uno`);
  const buffer = readFileSync(log);
  await page.setInputFiles('[type=file]', { name: 'long.uno', mimeType: 'text/plain', buffer });
  await page.locator('.verdict', { hasText: 'in 10,000' }).waitFor();
  await page.getByLabel('The log').press('Control+End');
  const longestFrames: number[] = [];
  while (longestFrames.length < keys) {
    const [longest] = await Promise.all([
      page.evaluate<number>(MEASURE_LONGEST_FRAME),
      page.keyboard.type('#'),
    ]);
    longestFrames.push(longest);
  }
  await page.close();
  return longestFrames;
}

export async function benchPage({ folder, runs }: BenchContext): Promise<void> {
  console.log('The page, on a 10,000-line log: the longest frame after a key is typed');
  const executablePath = process.env['CHROMIUM'] ?? '/usr/bin/chromium';
  const browser = await chromium.launch({ executablePath }).catch(() => undefined);
  if (!browser) return printRow('set CHROMIUM to its path', 'no browser');

  const logs = {
    'a legal game': writeLegalLog(folder, 10_000),
    'every move a fault': writeFaultyLog(folder, 10_000),
  };
  await withServer(folder, 'memory', async ({ url }) => {
    for (const [label, log] of Object.entries(logs))
      printRow(label, formatMs(median(await timeTyping(browser, url, log, runs))));
  }).finally(() => browser.close());
}
