// What the routes of a table have in common in the OpenAPI document.
import { errorResponsesWith } from '../http/problem-schema.js';

export const TABLES = '/v1/uno/tables';

/** The two ways to send a token, by the names that http/docs.ts gives them. */
const WITH_TOKEN = [{ seat: [] }, { seatToken: [] }];
const WITHOUT_TOKEN = {};

const SECURITY = { none: [], required: WITH_TOKEN, optional: [...WITH_TOKEN, WITHOUT_TOKEN] };

/** Describes a route, and whether it needs a seat's token. */
export const tableOperation = (
  operationId: string,
  summary: string,
  { token }: { readonly token: keyof typeof SECURITY },
): object => ({ tags: ['Uno tables'], operationId, summary, security: SECURITY[token] });

export const tableErrorResponses = errorResponsesWith({
  401: "A seat's token is missing or wrong",
  403: "Another player's action, or the host's",
  404: 'No such table',
  409: 'The table is full, this is not the time, or its rules or bots are unknown here or leave no way on',
  422: 'An illegal action, a bad name or option, or a reused key',
});
