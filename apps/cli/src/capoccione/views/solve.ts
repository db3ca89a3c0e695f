import type { Board } from '@arbitro/domain-capoccione';
import type { Guesser, Hint } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { colourNoun, describeSecret, drawLegend } from './legend.js';
import { drawPegs } from './pegs.js';

const EXAMPLE_WIDTH = 13;

export function drawInstructions(board: Board, style: TextStyle): string {
  const noun = colourNoun(board);
  // The example must be a possible reply. One peg alone cannot be in a wrong place.
  const inPlace = Math.min(2, board.pegs - 2);
  const inWords = ['QUASI', 'OK QUASI', 'OK,OK QUASI'][inPlace]!;
  const examples: [typed: string, meaning: string][] = [
    [`${inPlace} 1`, `${plural(inPlace, noun)} in the right place, and 1 more in a wrong place`],
    ['0 0', `no ${noun} is right (an empty line means the same)`],
    [`${board.pegs} 0`, 'that is the secret (or type "Bravone!")'],
    [inWords, `the same as ${inPlace} 1, in the words of the game`],
    ['undo', 'takes back your last reply'],
    ['correct 2 1 0', 'changes the reply to bet 2 into 1 0'],
  ];
  const rows = examples.map(([typed, meaning]) => `  ${typed.padEnd(EXAMPLE_WIDTH)}  ${meaning}`);
  return `Think of a secret, and the computer guesses it.
It has ${describeSecret(board)}.
${drawLegend(board, style)}

Reply to each bet with two numbers, OK and QUASI:
${rows.join('\n')}
"help" shows this again, and "quit" leaves.
`;
}

export function drawNextBet(next: Hint, number: number, board: Board, style: TextStyle): string {
  const estimate = next.isEstimate ? '; this bet is an estimate' : '';
  const note = style.dim(`${plural(next.possible, 'possible secret')}${estimate}`);
  const row = `Bet ${number}  ${drawPegs(next.bet, board, style)}  ${note}`;
  // The first bet follows the instructions, which already show the legend.
  return number === 1 ? row : `${drawLegend(board, style)}\n\n${row}`;
}

/** The computer can run out of bets on a board that allows few of them. */
export function describeEnding({ bets }: Guesser, { pegs }: Board): string {
  const hasWon = bets.some(({ beccati }) => beccati === pegs);
  const count = plural(bets.length, 'bet');
  return hasWon ? `Done in ${count}.` : `Game over: the secret was not found in ${count}.`;
}
