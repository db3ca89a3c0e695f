import { Coach } from '@arbitro/domain-capoccione/coach';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../../http.js';
import { gamesApi, type Solution } from '../games-api.js';
import { hasUsedAllBets, type Position } from './position.js';

/** The server is asked only after the position has stayed the same for this long. */
const DEBOUNCE_MS = 150;

/** What is known about a position. */
export type Analysis =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'open'; readonly solution: Solution; readonly betsLeft: number | null }
  | { readonly kind: 'won'; readonly secret: string }
  | { readonly kind: 'conflict'; readonly message: string; readonly betNumbers: readonly number[] }
  | { readonly kind: 'failed'; readonly message: string };

async function analyse(position: Position): Promise<Analysis> {
  const { board, clues } = position;
  // When no bet is left, the user may still want to know which secrets fit, so the limit is lifted.
  const maxBets = hasUsedAllBets(position) ? null : board.maxBets;
  try {
    const solution = await gamesApi.solve({ ...board, maxBets }, clues);
    return { kind: 'open', solution, betsLeft: maxBets === null ? null : maxBets - clues.length };
  } catch (error) {
    const { code, message } = error as ApiError;
    const winningClue = clues.find(({ beccati }) => beccati === board.pegs);
    if (code === 'game-over' && winningClue) return { kind: 'won', secret: winningClue.sequence };
    if (code === 'contradictory-replies' || code === 'impossible-reply')
      return { kind: 'conflict', message, betNumbers: new Coach(board).conflictingClues(clues) };
    return { kind: 'failed', message };
  }
}

/** Asks the server about a position. An answer about an earlier position is never returned. */
export function useAnalysis(position: Position): { analysis: Analysis; retry(): void } {
  const [answer, setAnswer] = useState<{ analysis: Analysis; forPosition: Position }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    async function ask(): Promise<void> {
      const analysis = await analyse(position);
      if (isCurrent) setAnswer({ analysis, forPosition: position });
    }
    const timer = setTimeout(() => void ask(), DEBOUNCE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [position, attempt]);

  function retry(): void {
    setAnswer(undefined);
    setAttempt(attempt + 1);
  }
  const isForThisPosition = answer?.forPosition === position;
  return { analysis: isForThisPosition ? answer.analysis : { kind: 'waiting' }, retry };
}
