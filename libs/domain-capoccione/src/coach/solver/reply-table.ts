import { countBits } from './bits.js';

/**
 * A sequence as a number. Its pegs are the digits in base `colours`, and the first is the highest.
 */
export type Code = number;

/** Every reply has a number below this, so a set of replies fits in the bits of one integer. */
export const MAX_REPLIES = 32;
const MAX_PEGS = 6;
const MAX_COLOURS = 6;
const MAX_CODES = 4096;

const isFromOneTo = (value: number, max: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= max;

/**
 * A lookup table of the reply that every bet gets from every secret. The search reads millions of
 * replies, so they are small numbers in typed arrays. A row is computed when it is first needed.
 */
export class ReplyTable {
  /** The number of different codes on this board. */
  readonly size: number;
  /** The colour of every peg of every code, at the index `code * pegs + peg`. */
  readonly pegColours: Uint8Array;
  /**
   * For each code, one bit for each pair of a peg and its colour. The bits that two codes share
   * are their beccati.
   */
  private readonly placeBits: Int32Array;
  /**
   * For each code, one bit for its first red peg, one for its second, and so on for every colour.
   * The bits that two codes share are all their marks: beccati and quasi beccati together.
   */
  private readonly colourCountBits: Int32Array;
  private readonly rows: (Uint8Array | undefined)[];

  constructor(
    readonly pegs: number,
    readonly colours: number,
  ) {
    this.size = colours ** pegs;
    const isSupported =
      isFromOneTo(pegs, MAX_PEGS) && isFromOneTo(colours, MAX_COLOURS) && this.size <= MAX_CODES;
    if (!isSupported) {
      const limits = `${MAX_PEGS} pegs, ${MAX_COLOURS} colours and ${MAX_CODES} sequences`;
      throw new RangeError(`a board has from 1 to ${limits}`);
    }
    this.pegColours = new Uint8Array(this.size * pegs);
    this.placeBits = new Int32Array(this.size);
    this.colourCountBits = new Int32Array(this.size);
    this.rows = Array.from({ length: this.size });
    for (let code = 0; code < this.size; code++) this.storePegs(code);
  }

  everyCode(): Code[] {
    return Array.from({ length: this.size }, (_, code) => code);
  }

  /**
   * The number that stands for a reply. Replies are ordered by all their marks, then by beccati.
   */
  replyNumber(beccati: number, quasiBeccati: number): number {
    const marks = beccati + quasiBeccati;
    const repliesWithFewerMarks = (marks * (marks + 1)) / 2;
    return repliesWithFewerMarks + beccati;
  }

  /**
   * The reply between this code and each other code. Swapping a bet and a secret does not change
   * the reply, so `code` may be either of the two.
   */
  row(code: Code): Uint8Array {
    return (this.rows[code] ??= this.computeRow(code));
  }

  /**
   * Splits the secrets into parts, one for each reply that the bet can get. The secret that equals
   * the bet is in no part, because the bet has found it.
   */
  partition(secrets: readonly Code[], bet: Code): Code[][] {
    const row = this.row(bet);
    const parts: Code[][] = [];
    const partByReply: (Code[] | undefined)[] = new Array(MAX_REPLIES);
    for (const secret of secrets) {
      if (secret === bet) continue;
      const reply = row[secret]!;
      const part = partByReply[reply];
      if (part) {
        part.push(secret);
      } else {
        const newPart = [secret];
        partByReply[reply] = newPart;
        parts.push(newPart);
      }
    }
    return parts;
  }

  private storePegs(code: Code): void {
    const pegsOfColour = new Uint8Array(this.colours);
    let remainingDigits = code;
    for (let peg = this.pegs - 1; peg >= 0; peg--) {
      const colour = remainingDigits % this.colours;
      remainingDigits = Math.floor(remainingDigits / this.colours);
      this.pegColours[code * this.pegs + peg] = colour;
      this.placeBits[code]! |= 1 << (peg * this.colours + colour);
      this.colourCountBits[code]! |= 1 << (colour * this.pegs + pegsOfColour[colour]!);
      pegsOfColour[colour]!++;
    }
  }

  private computeRow(code: Code): Uint8Array {
    const { placeBits, colourCountBits } = this;
    const row = new Uint8Array(this.size);
    for (let other = 0; other < row.length; other++) {
      const beccati = countBits(placeBits[code]! & placeBits[other]!);
      const marks = countBits(colourCountBits[code]! & colourCountBits[other]!);
      row[other] = this.replyNumber(beccati, marks - beccati);
    }
    return row;
  }
}
