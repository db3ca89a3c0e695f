import { accessibilityProblems, describeInBrowser, press, textOf } from '../../test/browser.js';
import { openRefereeWith } from '../../test/referee.js';

const FIRST_ROUND = `2 players
Ada
Ben
2 cards
7 red
skip red Ada
5 red Ada
hand Ben 9 blue, 3 green
`;
const MATCH = `${FIRST_ROUND}join Dora\nround Ben 4 blue\n1 blue Ben\n2 blue Dora\n`;

const seatsOf = (page) => page.locator('.replay-table li').allTextContents();

describeInBrowser('A log in which a player joins', () => {
  it('shows her at the table from her line on, and deals her in at the next round', async () => {
    const page = await openRefereeWith(MATCH);
    expect(await textOf(page, '.verdict')).toBe('No illegal move in 4. Ada to play.');
    await page.getByRole('button', { name: /join Dora ?Dora joins the match/ }).click();
    expect((await seatsOf(page))[2]).toBe('Dora plays next round');
    expect(await accessibilityProblems(page)).toEqual([]);
    await press(page, 'Previous move');
    expect(await seatsOf(page)).toHaveLength(2);
    await page.getByRole('slider').fill('5');
    expect(await seatsOf(page)).toEqual([
      'Ada 2 cards · 12 pts',
      'Ben to play2 cards · 0 pts',
      'Dora 2 cards · 0 pts',
    ]);
  });

  it('starts her lines in the charts when she first has cards, and a score', async () => {
    const page = await openRefereeWith(MATCH);
    await textOf(page, '.chart li', 'Dora');
    const pointCounts = await page
      .locator('.chart > svg polyline')
      .evaluateAll((lines) => lines.map(({ points }) => points.length));
    expect(pointCounts).toEqual([8, 8, 3, 8, 8, 4]);
  });

  it('counts a refused join as a fault, and not as a move', async () => {
    const page = await openRefereeWith(`${FIRST_ROUND}join ben\n`);
    expect(await textOf(page, '.verdict')).toBe(
      'No illegal move in 2, but 1 fault on a line that is not a move. Ada wins.',
    );
    expect(await textOf(page, '[data-problem]')).toBe('9wrong call');
    expect(await seatsOf(page)).toHaveLength(2);
  });
});
