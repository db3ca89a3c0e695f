import { newsOf, UNKNOWN_NEWS } from '../../test/news.js';
import { seatBadgeFor } from './seat-badge.js';

describe("a seat's badge", () => {
  it('is shown only for the player to whom something happened', () => {
    const news = newsOf(
      { kind: 'challenged', player: 'Ben', accused: 'Ada', outcome: 'lost' },
      { kind: 'drew', player: 'Ben', count: 6 },
      { kind: 'passed-over', player: 'Ben' },
    );
    expect(seatBadgeFor('Ben', news)).toEqual({ text: 'Wrong! +6', isBad: true });
    expect(seatBadgeFor('Ada', news)).toBeUndefined();
  });

  it('says that the time ran out, whatever moves the table then made', () => {
    const news = newsOf(
      { kind: 'clock-ran-out', player: 'Ben' },
      { kind: 'drew', player: 'Ben', count: 1 },
      { kind: 'passed', player: 'Ben' },
    );
    expect(seatBadgeFor('Ben', news)).toEqual({ text: 'Too late', isBad: true });
  });

  it('is not shown for news that an earlier release stored without an event', () => {
    expect(seatBadgeFor('Ada', [{ id: 1, text: 'Ada draws 2 cards' }])).toBeUndefined();
  });

  it('is not shown for an unknown kind of event from a newer server', () => {
    expect(seatBadgeFor('Ada', [UNKNOWN_NEWS])).toBeUndefined();
  });
});
