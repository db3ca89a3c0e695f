import type { Answer, GameOptions, GameView } from '@arbitro/domain-capoccione';
import type { Hint, Review } from '@arbitro/domain-capoccione/coach';
import { sentence } from '../words.js';

const TIMEOUT_MS = 15_000;

/** Its message is for the player. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

async function call<T>(path: string, body?: object, headers?: Record<string, string>): Promise<T> {
  const post = body && {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  };
  try {
    const response = await fetch(`v1/capoccione/games${path}`, {
      ...post,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: unknown = await response.json();
    if (response.ok) return answer as T;
    const { detail, code } = answer as { detail: string; code: string };
    throw new ApiError(sentence(detail), code);
  } catch (error) {
    throw error instanceof ApiError
      ? error
      : new ApiError('The server did not answer. Nothing is lost: try again.');
  }
}

const game = (id: string): string => `/${encodeURIComponent(id)}`;

export const api = {
  start: (options: GameOptions & { secret?: string }) => call<GameView>('', options),
  game: (id: string) => call<GameView>(game(id)),
  bet: (id: string, sequence: string, key: string) =>
    call<Answer>(`${game(id)}/bets`, { sequence }, { 'idempotency-key': key }),
  surrender: (id: string) => call<Answer>(`${game(id)}/surrender`, {}),
  hint: (id: string) => call<Hint>(`${game(id)}/hint`),
  review: (id: string) => call<Review>(`${game(id)}/review`),
};
