/** Each domain declares this port for itself. The two are identical, so one adapter serves both. */
export interface OutputSink {
  write(text: string): Promise<void>;
}
