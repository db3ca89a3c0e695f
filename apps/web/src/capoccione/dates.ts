// A date is written as YYYY-MM-DD.
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const utcDateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dayBefore = (date: string): string => utcDateAt(Date.parse(date) - DAY_MS);

/** Returns today's date in the player's own time zone. */
export const today = (): string =>
  utcDateAt(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS);
