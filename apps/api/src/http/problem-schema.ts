import { Type } from 'typebox';
import { named } from './named-schemas.js';
import { PROBLEM_TYPE } from './problems.js';

const Problem = named(
  'Problem',
  Type.Object({
    type: Type.String(),
    title: Type.String(),
    status: Type.Integer(),
    code: Type.String({ description: 'Stable; for programs' }),
    detail: Type.String({ description: 'For people' }),
    line: Type.Optional(Type.Integer({ description: 'Where a log is unreadable' })),
    rule: Type.Optional(Type.String({ description: 'The rule behind a house-rule' })),
  }),
);

const SHARED = {
  400: 'Malformed request',
  413: 'The body is too large',
  429: 'Too many requests',
  500: "One of the server's own Uno rules has failed",
  503: 'The database is away, or the server is busy',
};

/**
 * Gives a route's error responses, from what each status means to its feature. Any route may be
 * refused as malformed, rate-limited or unavailable.
 */
export const problemsMeaning =
  <Status extends number>(meanings: Record<Status, string>) =>
  (...statuses: (Status | 413 | 500)[]): object =>
    Object.fromEntries(
      ([...statuses, 400, 429, 503] as Status[]).map((status) => [
        status,
        {
          description: { ...SHARED, ...meanings }[status],
          content: { [PROBLEM_TYPE]: { schema: Problem } },
        },
      ]),
    );

export const problems = problemsMeaning({
  403: 'Hints are off',
  404: 'No such game',
  409: 'The game is over, has too many bets, or for a review is not over',
  422: 'A bad sequence, a reused key or an unreadable log',
});
