// Lower bounds on the total of a set of secrets. search.ts explains the total and uses the bounds.
//
// They all come from one argument. Picture a strategy as a tree: each node is a bet, with one
// branch for each reply that does not win. A node finds at most one secret. So if no bet has more
// than B branches (the branching factor), the first bet finds at most 1 secret, the second bets at
// most B, the third bets at most B * B, and so on. No strategy costs less than a tree that is full
// like that.

/** The lowest total that a set can have: one bet for one secret, and two for each of the others. */
export const leastTotal = (secretCount: number): number => 2 * secretCount - 1;

/** The most secrets that can be found within this many bets. */
export function fullTreeSize(bets: number, branchingFactor: number): number {
  if (bets === Infinity) return Infinity;
  return bets <= 0 ? 0 : 1 + branchingFactor * fullTreeSize(bets - 1, branchingFactor);
}

/**
 * The total of a full tree that holds `secretCount` secrets. With `roots`, the secrets are shared
 * out over that many trees, one for each part that the previous bet left.
 */
export function fullTreeTotal(secretCount: number, branchingFactor: number, roots = 1): number {
  let total = 0;
  let nodesAtDepth = roots;
  let unfound = secretCount;
  while (unfound > 0) {
    // Every secret that has not been found yet costs one more bet.
    total += unfound;
    unfound -= nodesAtDepth;
    nodesAtDepth *= branchingFactor;
  }
  return total;
}

/**
 * A lower bound on the total of a set. Every secret pays for the first bet, and there are two cases
 * for the rest. A consistent bet finds one secret, and splits the others into at most
 * `partsIfCanWin` parts. Any other bet finds none, but may leave up to `branchingFactor` parts.
 */
export function lowerBoundOfSet(
  size: number,
  partsIfCanWin: number,
  branchingFactor: number,
): number {
  const restIfCanWin = fullTreeTotal(size - 1, branchingFactor, partsIfCanWin);
  const restOtherwise = fullTreeTotal(size, branchingFactor, branchingFactor);
  return size + Math.min(restIfCanWin, restOtherwise);
}

/** How many parts these secrets must be split into, so that their total can be under the cutoff. */
export function fewestParts(secretCount: number, branchingFactor: number, cutoff: number): number {
  let parts = 1;
  while (parts <= branchingFactor && fullTreeTotal(secretCount, branchingFactor, parts) >= cutoff)
    parts++;
  return parts;
}
