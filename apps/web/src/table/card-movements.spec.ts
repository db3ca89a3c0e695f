import { UNKNOWN_NEWS } from '../../test/news.js';
import { cardMovementsOf } from './card-movements.js';

const players = [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Cleo' }];

describe('the cards that an event moves', () => {
  it.each([
    [1, ['Ada to Ben', 'Ben to Cleo', 'Cleo to Ada']],
    [-1, ['Ada to Cleo', 'Ben to Ada', 'Cleo to Ben']],
  ])('follow direction %i when every hand is passed on', (direction, expected) => {
    const movements = cardMovementsOf({ kind: 'rotated' }, { players, direction });
    expect(movements.map(({ from, to }) => `${from} to ${to}`)).toEqual(expected);
  });

  it('are none for an unknown kind of event from a newer server', () => {
    expect(cardMovementsOf(UNKNOWN_NEWS.event, { players, direction: 1 })).toEqual([]);
  });
});
