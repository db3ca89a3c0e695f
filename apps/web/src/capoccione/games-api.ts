import { nameOfBoard } from '@arbitro/domain-capoccione';
import type { Answer, Board, Clue, GameChoice, GameView } from '@arbitro/domain-capoccione';
import type { Hint, Review } from '@arbitro/domain-capoccione/coach';
import { httpGet, httpPost } from '../http.js';

const GAMES_PATH = 'v1/capoccione/games';

const gamePath = (id: string): string => `${GAMES_PATH}/${encodeURIComponent(id)}`;

/** A hint for a position that belongs to no game. */
export interface Solution extends Hint {
  /** The first 100 of the secrets that are still possible. */
  readonly secrets: readonly string[];
}

const nameOrFieldsOf = (board: Board): string | Board => nameOfBoard(board) ?? board;

export const gamesApi = {
  start: ({ board, ...choice }: GameChoice) =>
    httpPost<GameView>(GAMES_PATH, { ...choice, board: board && nameOrFieldsOf(board) }),
  get: (id: string) => httpGet<GameView>(gamePath(id)),
  bet: (id: string, sequence: string, idempotencyKey: string) =>
    httpPost<Answer>(`${gamePath(id)}/bets`, { sequence }, { 'idempotency-key': idempotencyKey }),
  surrender: (id: string) => httpPost<Answer>(`${gamePath(id)}/surrender`, {}),
  retry: (id: string, bet: number) => httpPost<GameView>(`${gamePath(id)}/retry`, { bet }),
  hint: (id: string) => httpGet<Hint>(`${gamePath(id)}/hint`),
  review: (id: string) => httpGet<Review>(`${gamePath(id)}/review`),
  solve: (board: Board, clues: readonly Clue[]) =>
    httpPost<Solution>('v1/capoccione/hints', { board: nameOrFieldsOf(board), clues }),
};
