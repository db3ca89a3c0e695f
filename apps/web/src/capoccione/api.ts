import type { Answer, GameChoice, GameView } from '@arbitro/domain-capoccione';
import type { Hint, Review } from '@arbitro/domain-capoccione/coach';
import { goTo } from '../route.js';
import { httpGet, httpPost } from '../http.js';
import { claim } from './record.js';

const GAMES = 'v1/capoccione/games';

const game = (id: string): string => `${GAMES}/${encodeURIComponent(id)}`;

export const api = {
  start: (choice: GameChoice) => httpPost<GameView>(GAMES, choice),
  game: (id: string) => httpGet<GameView>(game(id)),
  bet: (id: string, sequence: string, key: string) =>
    httpPost<Answer>(`${game(id)}/bets`, { sequence }, { 'idempotency-key': key }),
  surrender: (id: string) => httpPost<Answer>(`${game(id)}/surrender`, {}),
  retry: (id: string, bet: number) => httpPost<GameView>(`${game(id)}/retry`, { bet }),
  hint: (id: string) => httpGet<Hint>(`${game(id)}/hint`),
  review: (id: string) => httpGet<Review>(`${game(id)}/review`),
};

let started: GameView | undefined;

/** Opens a game that has just been made, which need not be asked for again before the first key. */
export function play(game: GameView): void {
  started = game;
  claim(game);
  goTo({ screen: 'game', id: game.id });
}

export function justStarted(id: string): GameView | undefined {
  const game = started?.id === id ? started : undefined;
  started = undefined;
  return game;
}
