import type { BotAnswer } from '@arbitro/domain-uno/arena';

/** The answer of a bot that failed to choose an action. */
export type BotFailure = Extract<BotAnswer, { failure: string }>;

export const DEFAULT_TIMEOUT_MS = 5000;

/** The name of a bot in the arena, and its time limit. */
export interface BotOptions {
  /** The bot's name in the report. */
  readonly name?: string;
  /** The time limit for one answer. The default is 5,000. */
  readonly timeoutMs?: number;
}

export const timeoutFailure = (timeoutMs: number): BotFailure => ({
  failure: 'late',
  message: `did not answer within ${timeoutMs / 1000} s`,
});

/** Resolves with the answer, or with a `late` failure if the time runs out first. */
export function withTimeLimit<T>(timeoutMs: number, answer: Promise<T>): Promise<T | BotFailure> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(timeoutFailure(timeoutMs)), timeoutMs);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
