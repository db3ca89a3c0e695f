// Finds the rules under which a log has the fewest faults. It is a best-first search: only the
// guesses with the fewest faults so far read on, and the others wait until they are the best again.
// The log is read in blocks. The limits below keep memory constant and time linear in its length.
import type { FaultCode } from '../game/faults/fault-codes.js';
import { explainFault, type Fault } from '../game/faults/fault.js';
import type { Position } from '../game/position.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { contradictionError, namesOfPossiblyImpure } from '../game/rules/impure-rules.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { LogError } from '../log/log-error.js';
import { Guess, type GuessOutcome, type LoggedAction } from './guess.js';
import { compareSimplicity, hasLastResortRule } from './simplicity.js';

const ACTIONS_PER_BLOCK = 10_000;

/** When the search may stop reading a block. */
interface Quota {
  /** It stops once this many guesses have reached the end of the block. */
  readonly guesses: number;
  /** It also stops if all other guesses have more than this many faults above the best one. */
  readonly extraFaults: number;
}

const CARRY_TO_NEXT_BLOCK: Quota = { guesses: 16, extraFaults: 100 };
const BEST_ONLY: Quota = { guesses: 1, extraFaults: 0 };

/**
 * The built-in rules can cause half as many guesses as this. Once there are this many, the search
 * turns on no more last-resort rules (see simplicity.ts).
 */
const MAX_GUESSES = 4096;

/** Why a guess stopped reading. An `abandoned` guess is dropped from the search. */
type Stop =
  | { readonly kind: 'end-of-block' | 'fault' | 'abandoned' }
  | Extract<GuessOutcome, { kind: 'forked' }>;

/** The first fault that a guess met, and the table on which it met it. */
interface FirstFault {
  readonly rules: RuleSet;
  readonly logged: LoggedAction;
  readonly table: Position;
  readonly code: FaultCode;
}

const failureAt = (line: number, { message }: RuleError): LogError => ({
  line,
  code: 'rule-failed',
  message,
});

export class RuleSearch {
  private guesses: Guess[];
  private block: LoggedAction[] = [];
  /** Of all the guesses' first faults, the one that comes latest in the log. */
  private latestFirstFault: FirstFault | undefined;
  /** The first error that a rule has thrown. */
  private ruleFailure: LogError | undefined;
  private lastRefusedOpeningLine = 0;

  constructor(
    private readonly catalogue: Catalogue,
    undealt: Position,
  ) {
    this.guesses = [Guess.first(catalogue, undealt)];
  }

  add(logged: LoggedAction): void {
    this.block.push(logged);
    if (this.block.length < ACTIONS_PER_BLOCK) return;

    const finished = this.readBlock(CARRY_TO_NEXT_BLOCK);
    // Every guess without a fault is kept, so the answer for a clean log is exact at any length.
    const cleanCount = finished.filter(({ faultCount }) => faultCount === 0).length;
    this.guesses = finished.slice(0, Math.max(cleanCount, CARRY_TO_NEXT_BLOCK.guesses));
    for (const guess of this.guesses) guess.nextIndex = 0;
    this.block = [];
  }

  /**
   * The best rules for the whole log. If a team's rule failed, the search could not judge the
   * guesses that have it. Its error is then returned, unless no such guess could have won.
   */
  finish(): { rules: RuleSet; faultCount: number } | LogError {
    const [best] = this.readBlock(BEST_ONLY);
    const isUnbeatable = best?.faultCount === 0 && !hasLastResortRule(this.catalogue, best.names);
    if (this.ruleFailure && !isUnbeatable) return this.ruleFailure;
    if (best) return { rules: best.names, faultCount: best.faultCount };
    // Every guess has refused an opening card, although the referee accepted it.
    const possiblyImpure = namesOfPossiblyImpure(this.catalogue.rules);
    const error = contradictionError({ possiblyImpure });
    if (!(error instanceof RuleError)) throw error;
    return failureAt(this.lastRefusedOpeningLine, error);
  }

  /** The rules that read furthest without a fault, and the fault that they then met. */
  firstFault(): { rules: RuleSet; line: number; fault: Fault } | LogError {
    const { rules, logged, table, code } = this.latestFirstFault!;
    const rulebook = this.catalogue.rulebookOf(table.rules);
    const fault = catchRuleError(() => explainFault(table, logged.action, code, rulebook));
    if (fault instanceof RuleError) return failureAt(logged.line, fault);
    return { rules, line: logged.line, fault };
  }

  /** Returns the guesses that have reached the end of the block, with the best first. */
  private readBlock(quota: Quota): Guess[] {
    const finished: Guess[] = [];
    let waiting = this.guesses;
    while (waiting.length > 0 && finished.length < quota.guesses) {
      const fewestFaults = Math.min(...waiting.map(({ faultCount }) => faultCount));
      const best = finished[0];
      if (best && fewestFaults > best.faultCount + quota.extraFaults) break;

      const leaders = waiting.filter(({ faultCount }) => faultCount === fewestFaults);
      waiting = waiting.filter(({ faultCount }) => faultCount > fewestFaults);
      while (leaders.length > 0) {
        const guess = leaders.pop()!;
        const stop = this.readUntilStop(guess);
        if (stop.kind === 'end-of-block') finished.push(guess);
        if (stop.kind === 'fault') waiting.push(guess);
        if (stop.kind === 'forked') {
          const isBelowLimit = finished.length + waiting.length + leaders.length < MAX_GUESSES;
          if (isBelowLimit || !hasLastResortRule(this.catalogue, stop.withRule.names))
            leaders.push(stop.withRule);
          // The last one pushed is read next, so simpler guesses are made before the limit is
          // reached.
          leaders.push(stop.withoutRule);
        }
      }
    }
    return finished.sort(
      (a, b) => a.faultCount - b.faultCount || compareSimplicity(this.catalogue, a.names, b.names),
    );
  }

  private readUntilStop(guess: Guess): Stop {
    while (guess.nextIndex < this.block.length) {
      const logged = this.block[guess.nextIndex]!;
      const { table } = guess;
      const outcome = catchRuleError(() => guess.read(logged));
      if (outcome instanceof RuleError) {
        this.ruleFailure ??= failureAt(logged.line, outcome);
        return { kind: 'abandoned' };
      }
      if (outcome.kind === 'forked') return outcome;
      if (outcome.kind === 'legal') continue;

      // Under rules that refuse an opening card, the log could not be read at all.
      if (outcome.code === 'unfair-opening') {
        this.lastRefusedOpeningLine = logged.line;
        return { kind: 'abandoned' };
      }
      if (guess.faultCount === 1)
        this.keepIfLatest({ rules: guess.names, logged, table, code: outcome.code });
      return { kind: 'fault' };
    }
    return { kind: 'end-of-block' };
  }

  /** If two guesses meet their first fault on the same line, the simpler one is kept. */
  private keepIfLatest(fault: FirstFault): void {
    const latest = this.latestFirstFault ?? fault;
    const linesFurther = fault.logged.line - latest.logged.line;
    const isAsSimple = compareSimplicity(this.catalogue, fault.rules, latest.rules) <= 0;
    if (linesFurther > 0 || (linesFurther === 0 && isAsSimple)) this.latestFirstFault = fault;
  }
}
