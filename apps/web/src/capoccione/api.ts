import type { Answer, GameOptions, GameView } from '@arbitro/domain-capoccione';
import type { Hint, Review } from '@arbitro/domain-capoccione/coach';
import { call } from '../server.js';

const GAMES = 'v1/capoccione/games';

const game = (id: string): string => `${GAMES}/${encodeURIComponent(id)}`;

export const api = {
  start: (options: GameOptions & { secret?: string }) => call<GameView>(GAMES, options),
  game: (id: string) => call<GameView>(game(id)),
  bet: (id: string, sequence: string, key: string) =>
    call<Answer>(`${game(id)}/bets`, { sequence }, { 'idempotency-key': key }),
  surrender: (id: string) => call<Answer>(`${game(id)}/surrender`, {}),
  hint: (id: string) => call<Hint>(`${game(id)}/hint`),
  review: (id: string) => call<Review>(`${game(id)}/review`),
};
