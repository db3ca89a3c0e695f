/** Roughly what each step of the exact search costs, in units of work. */
export const WORK = {
  readWord: 1,
  countParts: 5,
  countReply: 3,
  computeReply: 8,
  testColours: 10,
  testSymmetry: 40,
  placeSecretInPart: 50,
  sortBet: 100,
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
