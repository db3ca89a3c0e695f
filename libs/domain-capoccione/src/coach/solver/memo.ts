import type { Code } from './reply-table.js';

/** What the search has learnt about a set of secrets. The search updates it in place. */
export interface MemoEntry {
  /** The total with best play is at least this. It is 0 while nothing is known. */
  lowerBound: number;
  /** Whether `lowerBound` is the total itself. */
  isExact: boolean;
  /** The most parts that any bet splits the set into. It is 0 until it has been computed. */
  branchingFactor: number;
}

// Memory is counted in characters of a key, which take two bytes each.
const DEFAULT_CAPACITY = 16_000_000;
/** Roughly the memory that an entry takes in addition to its key. */
const ENTRY_OVERHEAD = 50;

/** Stands for "no limit on bets" in a key. The search never asks about 0 bets left. */
const NO_BET_LIMIT = 0;

/**
 * A cache of search results. Different series of bets often leave the same set of secrets, and the
 * total depends only on that set and on the bets left, so those two are the key.
 *
 * When the cache is full, it is emptied. That costs time, but it never changes an answer.
 */
export class Memo {
  private readonly entries = new Map<string, MemoEntry>();
  private usedMemory = 0;

  constructor(private readonly capacity = DEFAULT_CAPACITY) {}

  /** Returns the entry for a set, and creates an empty one if there is none. */
  entryFor(secrets: readonly Code[], betsLeft: number): MemoEntry {
    // Every code fits in one character, which makes a short key.
    const key = String.fromCharCode(betsLeft === Infinity ? NO_BET_LIMIT : betsLeft, ...secrets);
    const existing = this.entries.get(key);
    if (existing) return existing;

    if (this.usedMemory > this.capacity) {
      this.entries.clear();
      this.usedMemory = 0;
    }
    const entry = { lowerBound: 0, isExact: false, branchingFactor: 0 };
    this.entries.set(key, entry);
    this.usedMemory += key.length + ENTRY_OVERHEAD;
    return entry;
  }
}
