import type { BotAnswer } from '@arbitro/domain-uno/arena';

export type Failure = Extract<BotAnswer, { failure: string }>;

export const USUAL_TIMEOUT_MS = 5000;

/** How a bot of the arena is called, and how long it may think. */
export interface BotOptions {
  /** For the report. */
  readonly name?: string;
  /** For one answer; 5,000 if left out. */
  readonly timeoutMs?: number;
}

export const late = (timeoutMs: number): Failure => ({
  failure: 'late',
  message: `did not answer within ${timeoutMs / 1000} s`,
});

export function within<T>(timeoutMs: number, answer: Promise<T>): Promise<T | Failure> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(late(timeoutMs)), timeoutMs);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
