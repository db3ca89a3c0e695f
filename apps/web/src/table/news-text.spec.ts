import { newsOf, UNKNOWN_NEWS } from '../../test/news.js';
import { newsTextFor } from './news-text.js';

describe('the text of a news item, for Ada', () => {
  const wild = { face: '+4', colour: 'red' };
  it.each([
    [{ kind: 'played', player: 'Ada', card: wild }, 'You play +4 and call red'],
    [{ kind: 'played', player: 'Adam', card: wild }, 'Adam plays +4 and calls red'],
    [{ kind: 'dealt', player: 'Ada', round: 2, card: wild }, 'Round 2 opens with +4 red'],
    [{ kind: 'passed-over', player: 'Ada' }, 'You miss a turn'],
    [{ kind: 'passed', player: 'Ada' }, 'You pass'],
    [{ kind: 'caught', player: 'Ada', by: 'Ben' }, 'Ben catches you: you did not call UNO'],
    [{ kind: 'caught', player: 'Ben', by: 'Ada' }, 'You catch Ben, who did not call UNO'],
    [
      { kind: 'challenged', player: 'Ben', accused: 'Ada', outcome: 'lost' },
      'Ben challenges your +4: it was fair',
    ],
    [{ kind: 'swapped', player: 'Ben', other: 'Ada' }, 'Ben swaps hands with you'],
    [{ kind: 'scored', player: 'Ada', points: 9, total: 20 }, 'You score 9 and have 20'],
  ])('%j is "%s"', (event, text) => expect(newsTextFor(newsOf(event)[0], 'Ada')).toBe(text));

  it('is unchanged if an earlier release stored it without an event', () => {
    expect(newsTextFor({ id: 1, text: 'Ada draws 2 cards' }, 'Ada')).toBe('Ada draws 2 cards');
  });

  it('is unchanged if a newer server sends an unknown kind of event', () => {
    expect(newsTextFor(UNKNOWN_NEWS, 'Ada')).toBe(UNKNOWN_NEWS.text);
  });
});
