/** The limits on what clients can use of the server. docs/reference/server.md states each of them. */
export const LIMITS = {
  /** A client has this long to send its request, and this long again to read the response. */
  clientTimeoutMs: 60_000,
  connections: 4096,
  /** The total size of the Uno logs of all the requests in progress. */
  logBytesInMemory: 64 * 1024 * 1024,
  /** The jobs that may wait for a worker thread. */
  waitingJobs: 64,
  /** A job has this long to wait for a worker thread and to run. */
  jobTimeoutMs: 20_000,
  /** The event streams that may be open at once. */
  streams: 2000,
  /** Each seat at a table is one viewer, and all the table's spectators together are another. */
  streamsPerViewer: 50,
  /** How often an event stream sends a comment, so that proxies keep it open. */
  heartbeatMs: 15_000,
};

export type Limits = Readonly<typeof LIMITS>;
