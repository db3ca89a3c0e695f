import { parseMove, parseSequence } from '@arbitro/domain-capoccione';
import type {
  Move,
  MoveSource,
  Result,
  Sequence,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import { readLines, type Line } from './lines.js';

const TOO_LONG = 'found a longer line, expected at most 10,000 characters a line';

/** Mastro and Ignaro on one text: the secret is its first line, if asked for, and moves follow. */
export class GameInput implements SequenceSource, MoveSource {
  private readonly lines: AsyncGenerator<Line>;

  constructor(chunks: AsyncIterable<string>, name: string) {
    this.lines = readLines(chunks, name);
  }

  async secret(length: number): Promise<Result<Sequence>> {
    const line = await this.nextLine();
    if (!line) {
      const message = `found the end of the input, expected Mastro's secret of ${length} colours`;
      return { ok: false, refusal: { code: 'no-secret', message } };
    }
    if (line.text === null) {
      return {
        ok: false,
        refusal: { code: 'unreadable-line', message: TOO_LONG, line: line.number },
      };
    }
    const secret = parseSequence(line.text, length);
    return secret.ok ? secret : { ok: false, refusal: { ...secret.refusal, line: line.number } };
  }

  async next(): Promise<Move | undefined> {
    const line = await this.nextLine();
    if (!line) return undefined;
    if (line.text === null) return { kind: 'unreadable', message: TOO_LONG, line: line.number };
    return { ...parseMove(line.text), line: line.number };
  }

  /** The next line as it was typed, for a game in which it may be either player's. */
  async line(): Promise<{ readonly number: number; readonly text: Result<string> } | undefined> {
    const line = await this.nextLine();
    if (!line) return undefined;
    const text: Result<string> =
      line.text === null
        ? { ok: false, refusal: { code: 'unreadable-line', message: TOO_LONG } }
        : { ok: true, value: line.text };
    return { number: line.number, text };
  }

  /** Lets go of an input that has not been read to its end. */
  async close(): Promise<void> {
    await this.lines.return(undefined);
  }

  /** Passes over comments, blank lines and empty spreadsheet rows. */
  private async nextLine(): Promise<Line | undefined> {
    for (;;) {
      const { done, value } = await this.lines.next();
      if (done) return undefined;
      const text = value.text?.replace(/(^|[\s,;"])#.*/s, '') ?? null;
      if (text === null || /[^\s,;"\u200b]/.test(text)) return { ...value, text };
    }
  }
}
