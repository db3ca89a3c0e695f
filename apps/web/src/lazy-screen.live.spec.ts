import { accessibilityProblems, button, describeInBrowser, press } from '../test/browser.js';
import { slowDown, textOf, visit } from '../test/browser.js';

const openReferee = (page) => page.getByRole('link', { name: 'Open the referee' }).click();

describeInBrowser('A screen that is loaded when it is needed', () => {
  it('is not fetched by the first screen, which loads only the scripts that index.html names', async () => {
    const page = await visit('/');
    await button(page, 'Start playing').waitFor();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const html = await (await page.request.get(page.url())).text();
    const scriptsIn = (text) => text.match(/assets\/[^" ]+\.js/g).sort();
    expect(scriptsIn(fetched.join(' '))).toEqual(scriptsIn(html));
  });

  it('says that it is loading on a slow connection', async () => {
    const page = await visit('/');
    await slowDown(page, '**/referee-screen-*.js', 1500);
    await openReferee(page);
    expect(await textOf(page, '.status-banner', 'Loading')).toBe('Loading…');
    await page.locator('textarea').waitFor();
  });

  it('explains a failed load, and opens at the second attempt', async () => {
    const page = await visit('/');
    await page.route('**/referee-screen-*.js', (route) => route.abort(), { times: 1 });
    await openReferee(page);
    expect(await textOf(page, 'h1', 'did not')).toBe('This screen did not load');
    expect(await accessibilityProblems(page)).toEqual([]);
    await press(page, 'Try again');
    await page.locator('textarea').waitFor();
  });
});
