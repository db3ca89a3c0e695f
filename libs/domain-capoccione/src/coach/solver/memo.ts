import type { ConsistentBet } from './bet-scanner.js';
import type { Code } from './code-space.js';

/** What the search has learnt about a set of secrets. The search updates it in place. */
export interface MemoEntry {
  /** The total with best play is at least this. It is 0 while nothing is known. */
  lowerBound: number;
  /** Whether `lowerBound` is the total itself. */
  isExact: boolean;
  /** The consistent bet that leaves the most parts. It is undefined until it is known. */
  bestConsistentBet: ConsistentBet | undefined;
  /** The most parts that any bet splits the set into. It is 0 until it is known. */
  branchingFactor: number;
}

interface StoredEntry extends MemoEntry {
  readonly secrets: readonly Code[];
  readonly betsLeft: number;
  /** The next entry that has the same hash. */
  readonly next: StoredEntry | undefined;
}

// Memory is counted in stored secrets, which take eight bytes each.
const DEFAULT_CAPACITY = 4_000_000;
/** Roughly the memory that an entry takes in addition to its secrets. */
const ENTRY_OVERHEAD = 32;

/** A 30-bit hash, because JavaScript engines keep integers of that size without allocating. */
function hashOf(secrets: readonly Code[]): number {
  let hash = 0;
  for (let i = 0; i < secrets.length; i++) hash = Math.imul(hash + secrets[i]! + 1, 0x9e3779b1);
  return hash >>> 2;
}

function areSameSets(a: readonly Code[], b: readonly Code[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/**
 * A cache of search results. Different series of bets often leave the same set of secrets, and the
 * total depends only on that set and on the bets left, so those two are the key.
 *
 * When the cache is full, it is emptied. That costs time, but it never changes a total.
 */
export class Memo {
  private readonly entriesByHash = new Map<number, StoredEntry>();
  private usedMemory = 0;

  constructor(private readonly capacity = DEFAULT_CAPACITY) {}

  /** Returns the entry for a set, and creates an empty one if there is none. */
  entryFor(secrets: readonly Code[], betsLeft: number): MemoEntry {
    if (this.usedMemory > this.capacity) {
      this.entriesByHash.clear();
      this.usedMemory = 0;
    }
    const hash = hashOf(secrets);
    const next = this.entriesByHash.get(hash);
    for (let entry = next; entry; entry = entry.next)
      if (entry.betsLeft === betsLeft && areSameSets(entry.secrets, secrets)) return entry;

    const entry = {
      lowerBound: 0,
      isExact: false,
      bestConsistentBet: undefined,
      branchingFactor: 0,
      secrets,
      betsLeft,
      next,
    };
    this.entriesByHash.set(hash, entry);
    this.usedMemory += secrets.length + ENTRY_OVERHEAD;
    return entry;
  }
}
