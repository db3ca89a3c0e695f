// Smaller cases that fail as a larger one did.
import { linesOf, type Miss } from './reading.js';
import { TIME_OUTS_A_TOPIC, type Trial } from './trial.js';

const SHRINKING_TRIES = 200;

/** The smallest case found with the same kind of slip, or with a fault that ends the same way. */
export async function shrink(first: Miss, trial: Trial): Promise<Miss> {
  const enough = trial.timeOuts + TIME_OUTS_A_TOPIC;
  let [best, tries] = [first, 0];
  for (let last; last !== best;) {
    last = best;
    for (const smaller of last.case.smaller(last.due)) {
      if (trial.gaveUp || trial.timeOuts >= enough || ++tries > SHRINKING_TRIES) return best;
      const { fault, slips } = await trial.check(smaller);
      const miss = first.slip ? slips.find(({ slip }) => slip === first.slip) : fault;
      if (!miss || miss.failure?.kind !== best.failure?.kind) continue;
      best = miss;
      break;
    }
  }
  return best;
}

/** A run that fails takes its buffered output with it, so where the output ends says little. */
export const isCutShort = ({ failure, got, expected }: Miss): boolean =>
  failure !== undefined && expected !== null && (got === null || expected.startsWith(got));

/** The line at which a crash that left no output came, found by cutting its case short. */
export async function locate(crash: Miss, trial: Trial): Promise<Miss> {
  const whole = crash.case;
  if (!whole.cutAfter) return crash;
  let [right, wrong] = [crash.due - 1, linesOf(whole.expected).length + 1];
  // Most programs lose nothing, and then the first try settles it.
  for (let line = crash.due; right + 1 < wrong && !trial.gaveUp; line = (right + wrong) >> 1) {
    const { fault } = await trial.check(whole.cutAfter(line));
    if (fault && !fault.failure) return fault;
    if (fault) wrong = line;
    else right = line;
  }
  return { ...crash, due: wrong, answer: null };
}
