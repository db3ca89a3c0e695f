// Turns the refusals of Capoccione's domain into HTTP problems.
import type { Refusal, RefusalCode, Result } from '@arbitro/domain-capoccione';
import { Problem } from '../http/problem.js';

const DEFAULT_STATUS = 422;

const STATUS_BY_CODE: Partial<Record<RefusalCode, number>> = {
  'bad-date': 400,
  'conflicting-options': 400,
  'hints-off': 403,
  'game-not-found': 404,
  'game-over': 409,
  'game-not-over': 409,
  'too-many-bets': 409,
};

export const problemOf = ({ code, message }: Refusal): Problem =>
  new Problem(STATUS_BY_CODE[code] ?? DEFAULT_STATUS, code, message);

/** Returns the value of a result, or throws its refusal as a Problem. */
export function valueOrThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw problemOf(result.refusal);
}
