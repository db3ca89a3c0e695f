/** Each domain declares this port for itself, and one adapter satisfies both. */
export interface OutputSink {
  write(text: string): Promise<void>;
}
