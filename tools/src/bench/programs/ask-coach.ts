// Puts each question to a new coach, and prints the answers with the times that they took.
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

const answers = (JSON.parse(process.argv[2]!) as Question[]).map((question) => {
  const start = performance.now();
  return { value: answer(question), time: performance.now() - start };
});
console.log(JSON.stringify(answers));
