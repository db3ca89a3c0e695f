import type { Refusal, RefusalCode, Result } from '@arbitro/domain-capoccione';
import { Problem } from '../http/problems.js';

/** Any other refusal is a 422. */
const STATUSES: Partial<Record<RefusalCode, number>> = {
  'bad-date': 400,
  'conflicting-options': 400,
  'hints-off': 403,
  'game-not-found': 404,
  'game-over': 409,
  'game-not-over': 409,
  'too-many-bets': 409,
};

export const problemOf = ({ code, message }: Refusal): Problem =>
  new Problem(STATUSES[code] ?? 422, code, message);

/** The value of a result; a refusal is thrown as its problem. */
export function accepted<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw problemOf(result.refusal);
}
