// Solves the named boards that are small enough, and writes their best first bets into the coach's
// opening book: npm run opening-book
import { BOARDS } from '@arbitro/domain-capoccione';
import { solveBoard } from '@arbitro/domain-capoccione/coach';
import { writeFileSync } from 'node:fs';

const entries = [BOARDS.partita, BOARDS.allenamento, BOARDS.classic].map(({ pegs, colours }) => {
  const { total, worstCase, opening } = solveBoard(pegs, colours.length);
  const fields = `total: ${total}, worstCase: ${worstCase}, opening: [${opening.join(', ')}]`;
  return `  '${pegs}x${colours.length}': { ${fields} },\n`;
});

writeFileSync(
  new URL('../../libs/domain-capoccione/src/coach/opening-book.ts', import.meta.url),
  `// Written by \`npm run opening-book\`, and recomputed by a test.
import type { BoardSolution } from './solver/solve-board.js';

/** The optimal first bets of the named boards that can be solved, by pegs and colours. */
export const OPENING_BOOK: Readonly<Record<string, BoardSolution>> = {
${entries.join('')}};
`,
);
