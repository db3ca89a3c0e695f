import { groupByClue } from './notation.js';

/** A reference search that tries every bet at every turn. It uses no table, symmetry or bound. */
export function unprunedSearch(bets) {
  const solved = new Map();
  const totalStartingWith = (secrets, bet, betsLeft) =>
    groupByClue(secrets, bet).reduce(
      (sum, part) =>
        sum +
        (part.secrets.length === secrets.length ? Infinity : total(part.secrets, betsLeft - 1)),
      secrets.length,
    );
  function total(secrets, betsLeft) {
    const key = `${betsLeft} ${secrets}`;
    if (betsLeft === 0) return Infinity;
    if (!solved.has(key))
      solved.set(key, Math.min(...bets.map((bet) => totalStartingWith(secrets, bet, betsLeft))));
    return solved.get(key);
  }
  return { total, totalStartingWith };
}
