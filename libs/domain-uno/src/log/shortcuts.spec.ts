import fc from 'fast-check';
import { anyMatch } from '../../test/matches.js';
import { DECK } from '../index.js';
import { parseGameLine } from './parser.js';
import { plainLine, quickParser } from './shortcuts.js';

it('the shortcuts read any line as the parser does, plain or damaged', () => {
  const noise = fc.constantFrom('', '', '', ' ', ',', 'A', '#', '"', ', ');
  fc.assert(
    fc.property(anyMatch, fc.nat(), noise, ({ players, moves }, at, more) => {
      const parse = quickParser(players);
      const damage = (line) => line.slice(0, at % 30) + more + line.slice((at % 30) + (at % 2));
      const lines = [...moves, ...moves.map(damage), `hand ${players[0]} ${DECK.join(', ')}`];
      expect(lines.map(parse)).toEqual(lines.map((line) => parseGameLine(line, players)));
    }),
  );
});

it('every card has a shortcut, laid or held', () => {
  const laid = DECK.map((card) => (card.includes(' ') ? `${card} Ada` : `${card} green Ada`));
  const lines = [...laid, `hand Ada ${DECK.join(', ')}`];
  expect(lines.filter((line) => !plainLine(line, ['Ada']))).toEqual([]);
});
