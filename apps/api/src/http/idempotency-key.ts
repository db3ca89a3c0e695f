import type { IncomingHttpHeaders } from 'node:http';
import { Type } from 'typebox';

export const IdempotencyKeyHeader = Type.Object({
  'idempotency-key': Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: 255,
      description: 'Repeat it with a retry, and the request counts once',
    }),
  ),
});

/** Text between double quotes, in which a backslash escapes a quote or a backslash. */
const QUOTED_STRING = /^"((?:[^"\\]|\\["\\])+)"$/;

/**
 * The IETF's draft puts the key in quotes, but most clients do not. This makes both forms the same
 * key.
 */
export function unquoteIdempotencyKey(headers: IncomingHttpHeaders): void {
  const escapedKey = QUOTED_STRING.exec(`${headers['idempotency-key']}`)?.[1];
  if (escapedKey) headers['idempotency-key'] = escapedKey.replace(/\\(.)/g, '$1');
}
