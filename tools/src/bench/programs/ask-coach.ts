// Asks a fresh process one question, and prints the answer with the time that it took.
import type { Clue } from '@arbitro/domain-capoccione';
import { Coach, solveBoard } from '@arbitro/domain-capoccione/coach';

export type Question =
  | { readonly board: readonly [pegs: number, colours: number] }
  | { readonly clues: readonly Clue[] }
  | { readonly secret: string; readonly bets: readonly string[] };

function answer(question: Question): unknown {
  if ('board' in question) return solveBoard(...question.board).total;
  const coach = new Coach();
  return (
    'clues' in question ? coach.hint(question.clues) : coach.review(question.secret, question.bets)
  ).ok;
}

const start = performance.now();
const value = answer(JSON.parse(process.argv[2]!) as Question);
console.log(JSON.stringify({ value, time: performance.now() - start }));
