// Asks a new coach each of the questions in its argument, and prints the timed answers as JSON.
import type { Board, Clue } from '@arbitro/domain-capoccione';
import { Coach, solveBoard } from '@arbitro/domain-capoccione/coach';

/** A hint or a review without a board is about a partita. */
export type Question =
  | { readonly solve: readonly [pegs: number, colours: number] }
  | { readonly board?: Board; readonly clues: readonly Clue[] }
  | { readonly board?: Board; readonly secret: string; readonly bets: readonly string[] };

export interface TimedAnswer {
  /** For a solved board, its total number of bets. For a hint or a review, whether it succeeded. */
  readonly value: number | boolean;
  readonly time: number;
}

function answer(question: Question): TimedAnswer['value'] {
  if ('solve' in question) return solveBoard(...question.solve).total;
  const coach = new Coach(question.board);
  if ('clues' in question) return coach.hint(question.clues).ok;
  return coach.review(question.secret, question.bets).ok;
}

const questions = JSON.parse(process.argv[2]!) as Question[];
const answers = questions.map((question): TimedAnswer => {
  const start = performance.now();
  return { value: answer(question), time: performance.now() - start };
});
console.log(JSON.stringify(answers));
