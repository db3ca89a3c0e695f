import { countBits } from './bits.js';

/** A sequence as a number: its index among the board's sequences, in the order of the colours. */
export type Code = number;

/** What the solver needs to know about a board. Colours are numbers, counted from 0. */
export interface Shape {
  readonly pegs: number;
  readonly colours: number;
  readonly repeats: boolean;
}

export const MAX_PEGS = 6;
export const MAX_COLOURS = 10;

const BITS_PER_PEG = 5;
const PEG_MASK = 0b01111;
/** Each peg has one spare bit above its colour. These two masks cover all six pegs. */
const COLOUR_BITS = 0b01111_01111_01111_01111_01111_01111;
const SPARE_BITS = 0b10000_10000_10000_10000_10000_10000;
/** The counts of ten colours need 60 bits, so they are split over two integers. */
const COLOURS_PER_WORD = 5;

/**
 * The number that stands for a reply. Replies are ordered by their number of marks, and then by
 * their beccati. Six pegs have 28 replies, so a set of replies fits in the bits of one integer.
 */
export function replyNumber(beccati: number, quasiBeccati: number): number {
  const marks = beccati + quasiBeccati;
  const repliesWithFewerMarks = (marks * (marks + 1)) >> 1;
  return repliesWithFewerMarks + beccati;
}

/** The number of different sequences on a board. */
export function countCodes({ pegs, colours, repeats }: Shape): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= repeats ? colours : colours - peg;
  return count;
}

/**
 * All the sequences of a board. They are packed into bits, so that a reply takes a few operations
 * and the million sequences of the largest board take 22 MB.
 */
export class CodeSpace {
  readonly size: number;
  /** The reply to the bet that finds the secret. No reply has a higher number. */
  readonly winningReply: number;
  /** Every reply on this board has a number below this. */
  readonly replyCount: number;
  /** For each code, the set of the colours that it uses, as bits. */
  readonly colourSets: Uint16Array;
  /** For each code, the colours of its pegs. The first peg has the highest bits. */
  private readonly packedPegs: Int32Array;
  /**
   * For each code, one bit for its first red peg, one for its second, and so on for every colour.
   * Two codes share one bit for each mark of their reply, whether it is an OK or a QUASI.
   */
  private readonly lowColourCounts: Int32Array;
  private readonly highColourCounts: Int32Array;
  /** `everyCode` fills this list when it is first needed. */
  private readonly codes: Code[] = [];

  constructor(readonly shape: Shape) {
    this.size = countCodes(shape);
    this.winningReply = replyNumber(shape.pegs, 0);
    this.replyCount = this.winningReply + 1;
    this.colourSets = new Uint16Array(this.size);
    this.packedPegs = new Int32Array(this.size);
    this.lowColourCounts = new Int32Array(this.size);
    this.highColourCounts = new Int32Array(this.size);
    this.storeEveryCode();
  }

  everyCode(): readonly Code[] {
    const { codes } = this;
    while (codes.length < this.size) codes.push(codes.length);
    return codes;
  }

  colourAt(code: Code, peg: number): number {
    return (this.packedPegs[code]! >> (BITS_PER_PEG * (this.shape.pegs - 1 - peg))) & PEG_MASK;
  }

  /** The colour of each peg of a code. */
  coloursOf(code: Code): number[] {
    return Array.from({ length: this.shape.pegs }, (_, peg) => this.colourAt(code, peg));
  }

  /** The code with these colours on its pegs. */
  codeOf(pegColours: readonly number[]): Code {
    const { colours, repeats } = this.shape;
    return pegColours.reduce((code, colour, peg) => {
      if (repeats) return code * colours + colour;
      // Without repeats, each peg chooses among the colours that the earlier pegs have left.
      const lowerColoursTaken = pegColours.slice(0, peg).filter((other) => other < colour).length;
      return code * (colours - peg) + colour - lowerColoursTaken;
    }, 0);
  }

  /** The number of the reply that a bet gets. It is the same if the two codes are swapped. */
  reply(bet: Code, secret: Code): number {
    const { packedPegs, lowColourCounts, highColourCounts } = this;
    // Where two pegs differ, the addition carries into the spare bit of that peg.
    const differingPegs = ((packedPegs[bet]! ^ packedPegs[secret]!) + COLOUR_BITS) & SPARE_BITS;
    const beccati = this.shape.pegs - countBits(differingPegs);
    const marks =
      countBits(lowColourCounts[bet]! & lowColourCounts[secret]!) +
      countBits(highColourCounts[bet]! & highColourCounts[secret]!);
    return replyNumber(beccati, marks - beccati);
  }

  /**
   * Splits the secrets into parts, one for each reply that the bet can get. The secret that equals
   * the bet is in no part, because the bet has found it.
   */
  partition(secrets: readonly Code[], bet: Code): Code[][] {
    const parts: Code[][] = [];
    const partByReply: (Code[] | undefined)[] = new Array(this.replyCount);
    for (const secret of secrets) {
      if (secret === bet) continue;
      const reply = this.reply(bet, secret);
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

  /**
   * Builds every sequence peg by peg, in the order of the codes. The arguments of `addPeg` are the
   * values of the four arrays for the pegs that have been placed so far.
   */
  private storeEveryCode(): void {
    const { pegs, colours, repeats } = this.shape;
    const pegsOfColour = new Uint8Array(colours);
    let code = 0;
    const addPeg = (peg: number, packed: number, low: number, high: number, used: number): void => {
      if (peg === pegs) {
        this.packedPegs[code] = packed;
        this.lowColourCounts[code] = low;
        this.highColourCounts[code] = high;
        this.colourSets[code++] = used;
        return;
      }
      for (let colour = 0; colour < colours; colour++) {
        if (!repeats && pegsOfColour[colour]! > 0) continue;
        const countBit = 1 << ((colour % COLOURS_PER_WORD) * MAX_PEGS + pegsOfColour[colour]!);
        const isLow = colour < COLOURS_PER_WORD;
        pegsOfColour[colour]!++;
        addPeg(
          peg + 1,
          (packed << BITS_PER_PEG) | colour,
          isLow ? low | countBit : low,
          isLow ? high : high | countBit,
          used | (1 << colour),
        );
        pegsOfColour[colour]!--;
      }
    };
    addPeg(0, 0, 0, 0, 0);
  }
}
