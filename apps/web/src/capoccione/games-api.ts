import type { Answer, GameChoice, GameView } from '@arbitro/domain-capoccione';
import type { Hint, Review } from '@arbitro/domain-capoccione/coach';
import { httpGet, httpPost } from '../http.js';

const GAMES_PATH = 'v1/capoccione/games';

const gamePath = (id: string): string => `${GAMES_PATH}/${encodeURIComponent(id)}`;

export const gamesApi = {
  start: (choice: GameChoice) => httpPost<GameView>(GAMES_PATH, choice),
  get: (id: string) => httpGet<GameView>(gamePath(id)),
  bet: (id: string, sequence: string, idempotencyKey: string) =>
    httpPost<Answer>(`${gamePath(id)}/bets`, { sequence }, { 'idempotency-key': idempotencyKey }),
  surrender: (id: string) => httpPost<Answer>(`${gamePath(id)}/surrender`, {}),
  retry: (id: string, bet: number) => httpPost<GameView>(`${gamePath(id)}/retry`, { bet }),
  hint: (id: string) => httpGet<Hint>(`${gamePath(id)}/hint`),
  review: (id: string) => httpGet<Review>(`${gamePath(id)}/review`),
};
