/** What clients can take of the server. docs/server.md states each. */
export const LIMITS = {
  /** To receive a request, and again to send its answer. */
  clientMs: 60_000,
  connections: 4096,
  logBytesHeld: 64 * 1024 * 1024,
  waitingJobs: 64,
  jobMs: 20_000,
  streams: 2000,
  /** For each seat of a table, and for its spectators together. */
  streamsAlike: 50,
  heartbeatMs: 15_000,
};

export type Limits = Readonly<typeof LIMITS>;
