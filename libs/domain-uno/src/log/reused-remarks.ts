// Speed alone: nearly all of a transcript is the same few `#` lines, so each is built once.

/** Lines are kept up to these sizes. Larger ones are rare, and there is no end to them. */
const KEPT = { cards: 64, length: 64 };

/** `join` gives one flat string, which is far cheaper to write again and again than a sum. */
export const remark = (...words: (string | number)[]): string =>
  ['# ', words.join(' '), '\n'].join('');

interface Kept {
  readonly player: string;
  readonly toPlay: string;
  readonly cardsLeft: string[];
}

export class ReusedRemarks {
  private readonly kept = new Map<string, Kept>();
  /** Whoever was told to play is nearly always the next to be counted. */
  private latest: Kept | undefined;

  constructor(
    private readonly writeToPlay: (player: string) => string,
    private readonly writeCardsLeft: (player: string, cards: number) => string,
  ) {}

  toPlay(player: string): string {
    return this.keptFor(player).toPlay;
  }

  cardsLeft(player: string, cards: number): string {
    const { cardsLeft } = this.keptFor(player);
    const known = cardsLeft[cards];
    if (known) return known;
    const line = this.writeCardsLeft(player, cards);
    if (cards <= KEPT.cards && line.length <= KEPT.length) cardsLeft[cards] = line;
    return line;
  }

  private keptFor(player: string): Kept {
    if (this.latest?.player === player) return this.latest;
    let kept = this.kept.get(player);
    if (!kept) {
      kept = { player, toPlay: this.writeToPlay(player), cardsLeft: [] };
      this.kept.set(player, kept);
    }
    return (this.latest = kept);
  }
}
