/**
 * The code `rule-failed` means that a rule threw an error, gave an invalid answer, or gave
 * different answers to the same question.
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

  /**
   * What players and spectators may be told. `message` may name a hidden card, and this does not.
   */
  get publicMessage(): string {
    return this.message;
  }
}

/** A `rule-failed` error that this library has made, with the rules that could be to blame. */
export class RuleFailure extends RuleError {
  /** `details` is added after the words "the rule … failed". Only the operator may see it. */
  constructor(
    private readonly ruleNames: readonly string[],
    details: string,
    cause?: unknown,
  ) {
    super('rule-failed', failureOf(ruleNames) + details, { cause });
  }

  override get publicMessage(): string {
    return failureOf(this.ruleNames);
  }
}

const failureOf = (names: readonly string[]): string =>
  `${names.length === 1 ? 'the rule' : 'one of the rules'} ${names.join(', ')} failed`;

/** Returns the result of `work`, or the RuleError that it throws. Other errors are not caught. */
export function catchRuleError<T>(work: () => T): T | RuleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}
