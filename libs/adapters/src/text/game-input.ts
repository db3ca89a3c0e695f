import { boardOf, BOARDS, parseMoveOnBoard, parseSequence } from '@arbitro/domain-capoccione';
import type {
  Board,
  GameView,
  Move,
  MoveSource,
  Result,
  Sequence,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import { readLines, type Line } from './lines.js';

const TOO_LONG = 'found a longer line, expected at most 10,000 characters a line';

/**
 * A comment begins with a `#` at the start of a line, or after a space or a spreadsheet's
 * separator.
 */
const COMMENT = /(^|[\s,;"])#.*/s;

/** Matches a blank line, or an empty row of a spreadsheet. `\u200b` is a zero-width space. */
const BLANK = /^[\s,;"\u200b]*$/;

/**
 * Reads both players of Capoccione from one text. If the game asks for a secret, that is the first
 * line. Each line after it is a move.
 */
export class GameInput implements SequenceSource, MoveSource {
  private readonly lines: AsyncGenerator<Line>;

  constructor(chunks: AsyncIterable<string>, name: string) {
    this.lines = readLines(chunks, name);
  }

  async secret(length: number): Promise<Result<Sequence>> {
    return this.secretFor({ ...BOARDS.partita, pegs: length });
  }

  async secretFor(board: Board): Promise<Result<Sequence>> {
    const line = await this.nextLine();
    if (!line) {
      const message = `found the end of the input, expected Mastro's secret of ${board.pegs} pegs`;
      return { ok: false, refusal: { code: 'no-secret', message } };
    }
    if (line.text === null) {
      return {
        ok: false,
        refusal: { code: 'unreadable-line', message: TOO_LONG, line: line.number },
      };
    }
    const secret = parseSequence(line.text, board);
    if (secret.ok) return secret;
    return { ok: false, refusal: { ...secret.refusal, line: line.number, text: line.text } };
  }

  async next(game?: GameView): Promise<Move | undefined> {
    const line = await this.nextLine();
    if (!line) return undefined;
    if (line.text === null) return { kind: 'unreadable', message: TOO_LONG, line: line.number };
    return { ...parseMoveOnBoard(line.text, boardOf(game ?? {})), line: line.number };
  }

  /** Returns the next line unparsed, for a game in which a line may come from either player. */
  async line(): Promise<{ readonly number: number; readonly text: Result<string> } | undefined> {
    const line = await this.nextLine();
    if (!line) return undefined;
    const text: Result<string> =
      line.text === null
        ? { ok: false, refusal: { code: 'unreadable-line', message: TOO_LONG } }
        : { ok: true, value: line.text };
    return { number: line.number, text };
  }

  /** Closes an input that has not been read to its end. */
  async close(): Promise<void> {
    await this.lines.return(undefined);
  }

  /** Skips comments, blank lines and empty spreadsheet rows. */
  private async nextLine(): Promise<Line | undefined> {
    while (true) {
      const { done, value: line } = await this.lines.next();
      if (done) return undefined;
      if (line.text === null) return line;
      const text = line.text.replace(COMMENT, '');
      if (!BLANK.test(text)) return { number: line.number, text };
    }
  }
}
