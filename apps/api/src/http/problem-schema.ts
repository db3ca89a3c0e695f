import { Type } from 'typebox';
import { PROBLEM_TYPE } from './problems.js';

const Problem = Type.Object({
  type: Type.String(),
  title: Type.String(),
  status: Type.Integer(),
  code: Type.String({ description: 'Stable; for programs' }),
  detail: Type.String({ description: 'For people' }),
  line: Type.Optional(Type.Integer({ description: 'Where a log is unreadable' })),
});

const MEANINGS = {
  400: 'Malformed request',
  403: 'Hints are off',
  404: 'No such game',
  409: 'The game is over, has too many bets, or for a review is not over',
  413: 'The body is too large',
  422: 'A bad sequence, a reused key or an unreadable log',
  429: 'Too many requests',
  503: 'The database is away, or the server is busy',
};

/** A route's error responses. Any route may be refused as malformed, rate-limited or unavailable. */
export const problems = (...statuses: (keyof typeof MEANINGS)[]): object =>
  Object.fromEntries(
    [...statuses, 400 as const, 429 as const, 503 as const].map((status) => [
      status,
      { description: MEANINGS[status], content: { [PROBLEM_TYPE]: { schema: Problem } } },
    ]),
  );
