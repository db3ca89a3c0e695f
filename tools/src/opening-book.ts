// Solves each mode's board, and writes its best first bet into the coach's opening book:
// npm run opening-book
import { COLOURS, MODES } from '@arbitro/domain-capoccione';
import { solveBoard } from '@arbitro/domain-capoccione/coach';
import { writeFileSync } from 'node:fs';

const entries = Object.entries(MODES).map(([mode, { length }]) => {
  const { opening, total } = solveBoard(length, COLOURS.length);
  const bet = opening.map((colour) => COLOURS[colour]!.initial).join('');
  return `  ${mode}: { bet: '${bet}', total: ${total} },\n`;
});

writeFileSync(
  new URL('../../libs/domain-capoccione/src/coach/opening-book.ts', import.meta.url),
  `// Written by \`npm run opening-book\`, and recomputed by a test.
export const OPENING_BOOK = {
${entries.join('')}};
`,
);
