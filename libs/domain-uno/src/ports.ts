/** Port: where a log comes from. */
export interface LogReader {
  /**
   * The log's text, in chunks cut anywhere, so that a long line is refused before it is buffered.
   * It is read once. Leaving the loop early releases whatever the reader holds.
   */
  read(): AsyncIterable<string>;
}

/** Port: where a transcript goes. */
export interface OutputSink {
  /** Resolves when the sink can take more, so that a slow reader slows the referee. */
  write(text: string): Promise<void>;
}
