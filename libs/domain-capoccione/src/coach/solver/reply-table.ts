/** A sequence as a number: its pegs are the digits, in base `colours`, first peg highest. */
export type Code = number;

/** Replies are numbered below this, so that a set of them fits the bits of one integer. */
export const MAX_REPLIES = 32;
const MAX_PEGS = 6;
const MAX_COLOURS = 6;
const MAX_CODES = 4096;

/** The reply that every bet gets from every secret, as small numbers in typed arrays. */
export class ReplyTable {
  readonly size: number;
  /** The colour of each peg of each code, `pegs` to a code. */
  readonly digits: Uint8Array;
  /** For each code, `pegs` bits a colour, as many of them set as it has pegs of that colour. */
  private readonly tallies: Int32Array;
  /** For each code, `colours` bits a peg, with the bit of its colour set. */
  private readonly places: Int32Array;
  private readonly rows: (Uint8Array | undefined)[];

  constructor(
    readonly pegs: number,
    readonly colours: number,
  ) {
    this.size = colours ** pegs;
    const within = (value: number, most: number): boolean =>
      Number.isInteger(value) && value >= 1 && value <= most;
    if (!within(pegs, MAX_PEGS) || !within(colours, MAX_COLOURS) || this.size > MAX_CODES) {
      const limits = `${MAX_PEGS} pegs, ${MAX_COLOURS} colours and ${MAX_CODES} sequences`;
      throw new RangeError(`a board has from 1 to ${limits}`);
    }
    this.digits = new Uint8Array(this.size * pegs);
    this.tallies = new Int32Array(this.size);
    this.places = new Int32Array(this.size);
    this.rows = Array.from({ length: this.size });
    for (let code = 0; code < this.size; code++) this.describe(code);
  }

  everyCode(): Code[] {
    return Array.from({ length: this.size }, (_, code) => code);
  }

  replyOf(beccati: number, quasiBeccati: number): number {
    const marks = beccati + quasiBeccati;
    return (marks * (marks + 1)) / 2 + beccati;
  }

  /** The replies between one code and every other. Marks are symmetric: it may be bet or secret. */
  row(code: Code): Uint8Array {
    return (this.rows[code] ??= this.computeRow(code));
  }

  /** The secrets grouped by their reply to a bet, leaving out the one that it wins against. */
  split(secrets: readonly Code[], bet: Code): Code[][] {
    const row = this.row(bet);
    const parts: Code[][] = [];
    const partOf: (Code[] | undefined)[] = new Array(MAX_REPLIES);
    for (const secret of secrets) {
      if (secret === bet) continue;
      const part = partOf[row[secret]!];
      if (part) part.push(secret);
      else parts.push((partOf[row[secret]!] = [secret]));
    }
    return parts;
  }

  private describe(code: Code): void {
    const seen = new Uint8Array(this.colours);
    for (let peg = this.pegs - 1, rest = code; peg >= 0; peg--) {
      const colour = rest % this.colours;
      rest = (rest - colour) / this.colours;
      this.digits[code * this.pegs + peg] = colour;
      this.places[code]! |= 1 << (peg * this.colours + colour);
      this.tallies[code]! |= 1 << (colour * this.pegs + seen[colour]!++);
    }
  }

  private computeRow(code: Code): Uint8Array {
    const { places, tallies } = this;
    const row = new Uint8Array(this.size);
    for (let other = 0; other < row.length; other++) {
      const beccati = countBits(places[code]! & places[other]!);
      row[other] = this.replyOf(beccati, countBits(tallies[code]! & tallies[other]!) - beccati);
    }
    return row;
  }
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
