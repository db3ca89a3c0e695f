import { Type } from 'typebox';
import { named } from './named-schemas.js';
import { PROBLEM_CONTENT_TYPE } from './problem.js';

const ProblemSchema = named(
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

/** The statuses that mean the same on every route. */
const COMMON_DESCRIPTIONS = {
  400: 'Malformed request',
  413: 'The body is too large',
  429: 'Too many requests',
  500: "One of the server's own Uno rules has failed",
  503: 'The database is away, or the server is busy',
};

/** Any route can be refused as malformed, rate-limited or unavailable. */
const STATUSES_OF_EVERY_ROUTE = [400, 429, 503];

type ErrorResponses<Status> = (
  ...statuses: (Status | keyof typeof COMMON_DESCRIPTIONS)[]
) => object;

/**
 * Takes what each status means for a group of routes. Returns a function that gives the schemas of
 * one route's error responses, from the statuses that this route can answer with.
 */
export function errorResponsesWith<Status extends number>(
  ownDescriptions: Record<Status, string>,
): ErrorResponses<Status> {
  const descriptions: Record<number, string> = { ...COMMON_DESCRIPTIONS, ...ownDescriptions };
  const responseFor = (status: number): object => ({
    description: descriptions[status],
    content: { [PROBLEM_CONTENT_TYPE]: { schema: ProblemSchema } },
  });
  return (...statuses) =>
    Object.fromEntries(
      [...statuses, ...STATUSES_OF_EVERY_ROUTE].map((status) => [status, responseFor(status)]),
    );
}

/** The error responses of all routes except those of Uno's tables. */
export const errorResponses = errorResponsesWith({
  403: 'Hints are off',
  404: 'No such game',
  409: 'The game is over, has too many bets, or for a review is not over',
  422: 'A bad sequence, board or reply, a reused key or an unreadable log',
});
