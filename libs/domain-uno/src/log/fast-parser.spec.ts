import fc from 'fast-check';
import { anyMatch } from '../../test/matches.js';
import { DECK } from '../index.js';
import { createFastParser, parsePlainAction, parsePlainHand } from './fast-parser.js';
import { parseGameLine } from './parser.js';

it('the fast parser reads any line as the plain parser does, even a damaged line', () => {
  const anyNoise = fc.constantFrom('', '', '', ' ', ',', 'A', '#', '"', ', ');
  fc.assert(
    fc.property(anyMatch, fc.nat(), anyNoise, ({ players, moves }, at, noise) => {
      const parse = createFastParser(players);
      const damage = (line) => line.slice(0, at % 30) + noise + line.slice((at % 30) + (at % 2));
      const lines = [...moves, ...moves.map(damage), `hand ${players[0]} ${DECK.join(', ')}`];
      expect(lines.map(parse)).toEqual(lines.map((line) => parseGameLine(line, players)));
    }),
  );
});

it("the fast path for a bot's action reads every move as the plain parser does", () => {
  fc.assert(
    fc.property(anyMatch, ({ players, moves }) => {
      for (const line of moves) {
        const { action, seat } = parseGameLine(line, players);
        const isPlain = seat >= 0 && ['play', 'draw', 'pass'].includes(action.kind);
        expect(parsePlainAction(line, players)).toEqual(isPlain ? action : undefined);
      }
    }),
  );
});

it('the fast path for a hand knows every card', () => {
  expect(parsePlainHand(`hand Ada ${DECK.join(', ')}`, ['Ada']).action.cards).toEqual(DECK);
});
