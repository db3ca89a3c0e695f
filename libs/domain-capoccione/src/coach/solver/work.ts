/**
 * Roughly what each step of a search costs, in units of work. These numbers decide where a search
 * stops, so a change to one of them can change a hint.
 */
export const WORK = {
  /** Reading one integer from the table of replies. */
  readWord: 1,
  /** Counting the parts that one bet leaves. */
  countParts: 5,
  /** Adding one reply to the size of a part. */
  countReply: 3,
  /** Computing the reply of one secret to one bet. */
  computeReply: 8,
  /** Testing which absent colours one bet uses. */
  testColours: 10,
  /** Testing whether one bet is canonical. */
  testSymmetry: 40,
  /** Adding one secret to the list of its part. */
  placeSecretInPart: 50,
  /** Sorting a list of bets, for each bet in it. */
  sortBet: 100,
  /** The fixed cost of searching the parts of one bet. */
  tryBet: 2000,
};

/** Stops a search that has used up its budget. Only `withinBudget` catches it. */
class OutOfWork extends Error {}

/**
 * Limits a search by the work that it does. A limit on time would give different answers on
 * different machines.
 */
export class WorkBudget {
  private spent = 0;

  constructor(private readonly limit = Infinity) {}

  /** Call this before the work is done, so that work over the limit never starts. */
  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfWork();
  }
}

/** Runs a search with a new budget. Returns undefined if the budget runs out. */
export function withinBudget<T>(limit: number, search: (budget: WorkBudget) => T): T | undefined {
  try {
    return search(new WorkBudget(limit));
  } catch (error) {
    if (error instanceof OutOfWork) return undefined;
    throw error;
  }
}
