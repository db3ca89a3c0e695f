import { DECK, formatCard, heldAs, pointsOf } from '../index.js';

it('the deck has 108 cards, which are worth 1,240 points', () => {
  expect(DECK).toHaveLength(108);
  expect(DECK.reduce((sum, card) => sum + pointsOf(card), 0)).toBe(1240);
});

it('a wild has a colour when it is played but not in a hand, and is worth 50 points', () => {
  const card = { face: 'joker', colour: 'yellow' };
  expect(formatCard(card)).toBe('joker yellow');
  expect(heldAs(card)).toBe('joker');
  expect(pointsOf(card)).toBe(50);
});
