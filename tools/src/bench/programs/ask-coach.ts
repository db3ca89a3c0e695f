// Asks a new coach each of the questions in its argument, and prints the timed answers as JSON.
import type { Clue } from '@arbitro/domain-capoccione';
import { Coach, solveBoard } from '@arbitro/domain-capoccione/coach';

export type Question =
  | { readonly board: readonly [pegs: number, colours: number] }
  | { readonly clues: readonly Clue[] }
  | { readonly secret: string; readonly bets: readonly string[] };

export interface TimedAnswer {
  /** For a board, its total number of bets. For a hint or a review, whether it succeeded. */
  readonly value: number | boolean;
  readonly time: number;
}

function answer(question: Question): TimedAnswer['value'] {
  if ('board' in question) return solveBoard(...question.board).total;
  if ('clues' in question) return new Coach().hint(question.clues).ok;
  return new Coach().review(question.secret, question.bets).ok;
}

const questions = JSON.parse(process.argv[2]!) as Question[];
const answers = questions.map((question): TimedAnswer => {
  const start = performance.now();
  return { value: answer(question), time: performance.now() - start };
});
console.log(JSON.stringify(answers));
