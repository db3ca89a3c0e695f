import type { OutputSink } from '../output-sink.js';

/** Collects the output in a string. */
export class MemoryOutputSink implements OutputSink {
  /** Everything written so far. */
  text = '';

  async write(text: string): Promise<void> {
    this.text += text;
  }
}
