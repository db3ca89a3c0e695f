import type { Code, CodeSpace } from './code-space.js';
import type { WorkBudget } from './work.js';

/** Computing a reply costs about this many units of work. */
export const WORK_PER_COMPUTED_REPLY = 4;

/**
 * A cache of the replies that each secret gives to every bet. The exact search reads them millions
 * of times. A row is computed when it is first needed, so on a large board the table holds only
 * the few secrets that are still possible.
 */
export class ReplyTable {
  private readonly rows: (Uint8Array | undefined)[];

  constructor(
    readonly space: CodeSpace,
    private readonly budget: WorkBudget,
  ) {
    this.rows = new Array(space.size);
  }

  /** The number of the reply that this secret gives, for each bet. */
  row(secret: Code): Uint8Array {
    return (this.rows[secret] ??= this.computeRow(secret));
  }

  private computeRow(secret: Code): Uint8Array {
    const { space } = this;
    this.budget.spend(space.size * WORK_PER_COMPUTED_REPLY);
    const row = new Uint8Array(space.size);
    for (let bet = 0; bet < row.length; bet++) row[bet] = space.reply(bet, secret);
    return row;
  }
}
