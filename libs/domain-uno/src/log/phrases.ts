const ASCII = 128;

export interface Phrase<T> {
  readonly value: T;
  readonly length: number;
}

/**
 * Finds a known phrase in a line, letter by letter. Cutting it out to look it up would cost more
 * than judging the move. The phrases are ASCII, and none begins another.
 */
export class Phrases<T> {
  /** A tree of letters: the node after a node and a letter, or 0 if there is none. */
  private readonly next: Uint16Array;
  /** For each node, the phrase that ends there. */
  private readonly ends: (Phrase<T> | undefined)[] = [undefined];

  constructor(entries: readonly (readonly [text: string, value: T])[]) {
    const letters = entries.reduce((sum, [text]) => sum + text.length, 0);
    this.next = new Uint16Array((letters + 1) * ASCII);
    for (const [text, value] of entries) {
      let node = 0;
      for (let i = 0; i < text.length; i++)
        node = this.next[node * ASCII + text.charCodeAt(i)] ||= this.ends.push(undefined) - 1;
      this.ends[node] = { value, length: text.length };
    }
  }

  at(line: string, from: number): Phrase<T> | undefined {
    const { next, ends } = this;
    for (let node = 0, i = from; i < line.length; i++) {
      const letter = line.charCodeAt(i);
      node = letter < ASCII ? next[node * ASCII + letter]! : 0;
      if (node === 0 || ends[node]) return ends[node];
    }
    return undefined;
  }
}
