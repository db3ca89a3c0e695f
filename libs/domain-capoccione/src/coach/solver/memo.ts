import type { Code } from './reply-table.js';

/** What the search has learnt about a set of secrets. */
export interface Knowledge {
  /** The least total is at least this. */
  floor: number;
  isExact: boolean;
  /** From the set's survey; 0 until it has had one. */
  branches: number;
}

/** About what an entry takes besides its key, counted like the key in two-byte units. */
const ENTRY_OVERHEAD = 50;

/** Knowledge by set. When full it starts afresh, which costs time and never changes an answer. */
export class Memo {
  private readonly entries = new Map<string, Knowledge>();
  private used = 0;

  constructor(private readonly capacity = 16_000_000) {}

  /** The entry for a set, which the search updates in place. */
  about(secrets: readonly Code[], betsLeft: number): Knowledge {
    const key = String.fromCharCode(betsLeft === Infinity ? 0 : betsLeft, ...secrets);
    const known = this.entries.get(key);
    if (known) return known;

    if (this.used > this.capacity) {
      this.entries.clear();
      this.used = 0;
    }
    const fresh = { floor: 0, isExact: false, branches: 0 };
    this.entries.set(key, fresh);
    this.used += key.length + ENTRY_OVERHEAD;
    return fresh;
  }
}
