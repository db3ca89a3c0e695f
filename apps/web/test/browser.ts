import axe from 'axe-core';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const SERVER_PATH = fileURLToPath(new URL('../../../dist/api/arbitro-server.cjs', import.meta.url));

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    )
    .find(existsSync);

if (!executablePath) {
  if (process.env.REQUIRE_LIVE_TESTS) throw new Error('Chromium is required, and was not found');
  process.stderr.write(
    'SKIPPED: the browser tests. Install Chromium, or set CHROMIUM to its path.\n',
  );
}

/**
 * A second name for the test server. Unlike 127.0.0.1, it is not a secure context for a browser.
 */
const INSECURE_HOST = 'arbitro.test';
export const insecureUrlOf = (path) => url.replace('127.0.0.1', INSECURE_HOST) + path;

export const serverUrl = () => url;

let browser, folder, server, serverEnv, url, unexpectedEvents;

async function startServer(port) {
  const args = ['--port', port, '--database', join(folder, 'games.sqlite'), '--rate-limit', '0'];
  server = spawn(process.execPath, [SERVER_PATH, ...args], {
    env: serverEnv,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  url = /http:\S+/.exec(await once(server.stdout, 'data'))[0].replace('0.0.0.0', '127.0.0.1');
}

function stopServer() {
  server.kill();
  return once(server, 'exit');
}

/** `whileStopped` is given the path of the database file. */
export async function restartServer(whileStopped) {
  await stopServer();
  await whileStopped?.(join(folder, 'games.sqlite'));
  await startServer(new URL(url).port);
}

/**
 * Declares a suite with a real server and a real browser. A test also fails on an error in the
 * page, on a dialog, and on a request to another host.
 */
export function describeInBrowser(name, tests, env = {}) {
  (executablePath ? describe : describe.skip)(name, () => {
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), 'arbitro-'));
      serverEnv = env;
      await startServer('0');
      browser = await chromium.launch({
        executablePath,
        args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, '--no-proxy-server'],
      });
    });
    beforeEach(() => {
      unexpectedEvents = [];
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(unexpectedEvents).toEqual([]);
    });
    afterAll(async () => {
      await Promise.all([browser?.close(), stopServer()]);
      rmSync(folder, { recursive: true });
    });
    tests();
  });
}

const isForAnotherHost = (address) =>
  address.startsWith('http') && !address.startsWith(url) && !address.startsWith(insecureUrlOf(''));

/** Opens an address in a browser context of its own, and waits for its screen's script. */
export async function visit(address, options) {
  const page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => unexpectedEvents.push(error.message));
  page.on('dialog', (dialog) => unexpectedEvents.push(dialog.message()));
  page.on('request', (request) => {
    if (isForAnotherHost(request.url())) unexpectedEvents.push(request.url());
  });
  await page.goto(new URL(address, url).href);
  await page.locator('main > [aria-busy]').waitFor({ state: 'detached' });
  return page;
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const press = (page, name) => button(page, name).click();

/** Taps twice on a button's position, even if something else is there at the second tap. */
export async function doubleTap(page, name) {
  await button(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button(page, name).boundingBox();
  for (const pause of [120, 600]) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForTimeout(pause);
  }
}

/** Delays the requests that match a pattern. It returns the list to which it adds them. */
export async function slowDown(page, pattern, ms = 700) {
  const requests = [];
  await page.route(pattern, async (route) => {
    requests.push(route.request());
    await new Promise((resolve) => setTimeout(resolve, ms));
    await route.continue().catch(() => {});
  });
  return requests;
}

export async function isInView(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  return y >= -1 && y + height <= page.viewportSize().height + 1;
}

/** Waits for an element that contains `hasText`, and returns its whole text. */
export const textOf = (page, selector, hasText = '') =>
  page.locator(selector, { hasText }).first().textContent();

/**
 * Lists axe-core's serious and critical violations in both colour schemes, and sideways overflow.
 */
export async function accessibilityProblems(page) {
  await page.evaluate(axe.source);
  const problems = [];
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate('axe.run()');
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    problems.push(...serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`));
    if ((await page.evaluate('document.documentElement.scrollWidth')) > width)
      problems.push(`overflow at ${width}`);
  }
  return problems;
}
