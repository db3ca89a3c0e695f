// Random games with only cards and draws, as in the kata. Many of their moves are illegal.
import fc from 'fast-check';

// There are few different cards, so that matches, twins and stacked penalties are common.
const anyCard = fc
  .tuple(
    fc.constantFrom('0', '5', '+2', 'skip', 'reverse', 'joker', '+4'),
    fc.constantFrom('red', 'red', 'blue'),
  )
  .map((words) => words.join(' '));

export const anyKataGame = fc.integer({ min: 2, max: 4 }).chain((playerCount) => {
  const players = ['Alice', 'Bob', 'Carol', 'Dave'].slice(0, playerCount);
  const cardOrDraw = fc.oneof(
    { arbitrary: anyCard, weight: 5 },
    { arbitrary: fc.constant('draw'), weight: 1 },
  );
  // Zed is not at the table.
  const name = fc.constantFrom(...players, ...players, 'Zed');
  const move = fc.tuple(cardOrDraw, name).map((words) => words.join(' '));
  return fc.record({
    players: fc.constant(players),
    opening: anyCard.filter((card) => !card.startsWith('+4')),
    moves: fc.array(move, { maxLength: 150, size: 'max' }),
  });
});
