// How well the coach plays: the bets that its hints take to find every secret of a board.
import { BOARDS, defineBoard, markBet } from '@arbitro/domain-capoccione';
import type { Board, BoardOptions, Clue } from '@arbitro/domain-capoccione';
import { Coach } from '@arbitro/domain-capoccione/coach';
import { printRow } from './figures.js';

export function boardWith(options: BoardOptions): Board {
  const board = defineBoard(options);
  if (!board.ok) throw new Error(board.refusal.message);
  return board.value;
}

/** The best known totals are proved optimal. Super Mastermind has not been solved. */
const TOTALS = [
  { name: 'allenamento', board: BOARDS.allenamento, bestKnown: 905 },
  { name: 'partita', board: BOARDS.partita, bestKnown: 3954 },
  { name: 'classic', board: BOARDS.classic, bestKnown: 5625 },
  { name: '4 pegs, 7 colours', board: boardWith({ pegs: 4, colours: 7 }), bestKnown: 11228 },
  { name: 'bulls-and-cows', board: BOARDS['bulls-and-cows'], bestKnown: 26274 },
  { name: 'super', board: BOARDS.super, bestKnown: 'unsolved' },
];

export function allSequences(board: Board, length = board.pegs): string[] {
  if (length === 0) return [''];
  return allSequences(board, length - 1).flatMap((start) =>
    board.colours
      .filter(({ initial }) => board.repeats || !start.includes(initial))
      .map(({ initial }) => start + initial),
  );
}

/** Follows the hints against all these secrets at once, so that each position is asked only once. */
export function totalBets(coach: Coach, secrets: readonly string[], clues: Clue[] = []): number {
  const hint = coach.hint(clues);
  if (!hint.ok) throw new Error(hint.refusal.message);
  const { bet } = hint.value;

  const parts = new Map<string, { clue: Clue; secrets: string[] }>();
  for (const secret of secrets) {
    if (secret === bet) continue;
    const clue = { sequence: bet, ...markBet(secret, bet) };
    const key = `${clue.beccati}:${clue.quasiBeccati}`;
    const part = parts.get(key) ?? { clue, secrets: [] };
    part.secrets.push(secret);
    parts.set(key, part);
  }
  let total = secrets.length;
  for (const part of parts.values()) total += totalBets(coach, part.secrets, [...clues, part.clue]);
  return total;
}

export function benchCoachTotals(): void {
  printRow('Bets over all secrets', 'the coach', 'best known', 'average');
  for (const { name, board, bestKnown } of TOTALS) {
    const secrets = allSequences(board);
    const total = totalBets(new Coach(board), secrets);
    printRow(name, `${total}`, `${bestKnown}`, (total / secrets.length).toFixed(4));
  }
}
