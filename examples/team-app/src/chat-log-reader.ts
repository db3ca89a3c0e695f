import type { LogReader } from '@arbitro/domain-uno';

const CHUNK_LENGTH = 65_536;

/** The team's own adapter: a game played in a chat, where each message is a line of the log. */
export class ChatLogReader implements LogReader {
  constructor(private readonly messages: Iterable<string>) {}

  async *read(): AsyncGenerator<string> {
    let lineEnd = '';
    for (const message of this.messages) {
      const line = lineEnd + message;
      // The contract asks for chunks, so that the referee can refuse a huge line early.
      for (let at = 0; at < line.length; at += CHUNK_LENGTH)
        yield line.slice(at, at + CHUNK_LENGTH);
      lineEnd = '\n';
    }
  }
}
