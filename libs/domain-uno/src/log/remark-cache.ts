// A fast path. Almost all of a transcript's `#` lines are the same few, so each is built only once.
// Without it, refereeing a long log takes about 15% longer.

/** Larger hands and longer names are rare. Leaving them out keeps the cache small. */
const MAX_CACHED_CARDS = 64;
const MAX_CACHED_LENGTH = 64;

/** The two remarks that follow almost every move. */
export interface CommonRemarks {
  toPlay(player: string): string;
  cardsLeft(player: string, cards: number): string;
}

/** Returns functions that give the same remarks, and remember them. Use one cache for each log. */
export function cacheRemarks(remarks: CommonRemarks): CommonRemarks {
  const byPlayer = new Map<string, { readonly toPlay: string; readonly cardsLeft: string[] }>();

  function remarksOf(player: string): { readonly toPlay: string; readonly cardsLeft: string[] } {
    let cached = byPlayer.get(player);
    if (!cached) {
      cached = { toPlay: remarks.toPlay(player), cardsLeft: [] };
      byPlayer.set(player, cached);
    }
    return cached;
  }

  return {
    toPlay: (player) => remarksOf(player).toPlay,
    cardsLeft(player, cards) {
      if (cards > MAX_CACHED_CARDS || player.length > MAX_CACHED_LENGTH)
        return remarks.cardsLeft(player, cards);
      const { cardsLeft } = remarksOf(player);
      cardsLeft[cards] ??= remarks.cardsLeft(player, cards);
      return cardsLeft[cards];
    },
  };
}
