import type { OutputSink } from '../output-sink.js';

/** Keeps what is written. */
export class MemoryOutputSink implements OutputSink {
  /** Everything written so far. */
  text = '';

  async write(text: string): Promise<void> {
    this.text += text;
  }
}
