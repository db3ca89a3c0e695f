/**
 * The code `rule-failed` means that a rule threw an error or gave an invalid answer.
 * The code `no-way-on` means that the rules together make it impossible for the dealer to go on.
 */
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

/** Returns the result of `work`, or the RuleError that it throws. Other errors are thrown on. */
export function catchRuleError<T>(work: () => T): T | RuleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}
