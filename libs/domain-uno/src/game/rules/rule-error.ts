/** A rule has thrown or answered nonsense, or the rules together leave the dealer no way on. */
export class RuleError extends Error {
  override readonly name = 'RuleError';

  constructor(
    readonly code: 'rule-failed' | 'no-way-on',
    message: string,
    options?: { cause: unknown },
  ) {
    super(message, options);
  }
}

/** What some work gives, or the RuleError that it throws. */
export function catchRuleError<T>(work: () => T): T | RuleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}
