// Which rules make the fewest faults of a log. Only the guesses with the fewest so far read on,
// so a wrong one costs nothing until the right ones have fallen as far behind.
import type { FaultCode } from '../game/faults/fault-kinds.js';
import { explainFault, type Fault } from '../game/faults/fault.js';
import type { Position } from '../game/position.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { RuleError } from '../game/rules/rule-error.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { LogError } from '../log/log-error.js';
import { Guess, type Line } from './guess.js';

/** Lines are held a block at a time. These bounds keep memory flat and time linear. */
const LIMITS = {
  blockLines: 10_000,
  /** Of the guesses that have a fault: how many go on to the next block, and how far behind. */
  carried: 16,
  behind: 100,
  /** Twice what our own rules can make. A guess without a house rule has room beyond it. */
  guesses: 4096,
};

/** Where a guess met its first fault. */
interface Stumble {
  readonly guess: Guess;
  readonly line: Line;
  readonly table: Position;
  readonly code: FaultCode;
}

export class RuleSearch {
  private guesses: Guess[];
  private block: Line[] = [];
  private furthest: Stumble | undefined;
  private failure: LogError | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    undealt: Position,
  ) {
    this.guesses = [Guess.first(catalogue, undealt)];
  }

  add(line: Line): void {
    if (this.block.push(line) < LIMITS.blockLines) return;
    const done = this.readBlock(LIMITS.carried, LIMITS.behind);
    const clean = done.filter(({ faults }) => faults === 0).length;
    this.guesses = done.slice(0, Math.max(clean, LIMITS.carried));
    for (const guess of this.guesses) guess.next = 0;
    this.block = [];
  }

  /** The best guess for the whole log. A rule that failed spoils any answer that it might have beaten. */
  finish(): { rules: RuleSet; faultCount: number } | LogError {
    const [best] = this.readBlock(1, 0);
    const isUnbeatable = best?.faults === 0 && !this.hasHouseRule(best);
    if (this.failure && !isUnbeatable) return this.failure;
    return { rules: best!.names, faultCount: best!.faults };
  }

  /** The rules that read furthest without a fault, and that fault. */
  firstFault(): { rules: RuleSet; line: number; fault: Fault } {
    const { guess, line, table, code } = this.furthest!;
    const rules = guess.names;
    const book = this.catalogue.rulebookOf(table.rules);
    return { rules, line: line.line, fault: explainFault(table, line.action, code, book) };
  }

  /** Takes guesses to the block's end until `wanted` are there, and gives those, the best first. */
  private readBlock(wanted: number, behind: number): Guess[] {
    const done: Guess[] = [];
    let waiting = this.guesses;
    while (waiting.length > 0 && done.length < wanted) {
      const fewest = Math.min(...waiting.map(({ faults }) => faults));
      if (done.length > 0 && fewest > done[0]!.faults + behind) break;
      const ready = waiting.filter(({ faults }) => faults === fewest);
      waiting = waiting.filter(({ faults }) => faults > fewest);
      for (let guess; (guess = ready.pop());) {
        const forks = this.readOn(guess);
        const hasRoom = done.length + waiting.length + ready.length < LIMITS.guesses;
        // The fork without the rule reads first, so that the simpler guesses get the room.
        if (forks)
          ready.push(
            ...forks.filter((fork, i) => hasRoom || i === 0 || !this.hasHouseRule(fork)).reverse(),
          );
        else (guess.faults === fewest ? done : waiting).push(guess);
      }
    }
    return done.sort((a, b) => a.faults - b.faults || this.simpler(a, b));
  }

  /** Reads to the next fault or the block's end; or gives the guesses that take this one's place. */
  private readOn(guess: Guess): Guess[] | undefined {
    while (guess.next < this.block.length) {
      const line = this.block[guess.next]!;
      const { table } = guess;
      const outcome = this.read(guess, line);
      if (typeof outcome === 'object') return outcome;
      if (!outcome) continue;
      // Under such rules the log could not be read at all.
      if (outcome === 'unfair-opening') return [];
      if (guess.faults === 1) this.note({ guess, line, table, code: outcome });
      break;
    }
    return undefined;
  }

  /** A guess in which a rule fails is given up. */
  private read(guess: Guess, line: Line): ReturnType<Guess['read']> {
    try {
      return guess.read(line);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.failure ??= { line: line.line, code: 'rule-failed', message: error.message };
      return [];
    }
  }

  private hasHouseRule({ names }: Guess): boolean {
    return names.some((name) => !this.catalogue.ruleNamed(name).kind);
  }

  private note(stumble: Stumble): void {
    const { furthest = stumble } = this;
    const lead =
      stumble.line.line - furthest.line.line || this.simpler(furthest.guess, stumble.guess);
    if (lead >= 0) this.furthest = stumble;
  }

  /** Without a house rule if it can be, or a rare one; then the fewest; then the earliest. */
  private simpler(one: Guess, other: Guess): number {
    const { catalogue } = this;
    const rankOf = (guess: Guess): number[] => {
      const { names } = guess;
      return [
        Number(this.hasHouseRule(guess)),
        Number(names.some((name) => catalogue.ruleNamed(name).isRare)),
        names.length,
        ...names.map((name) => catalogue.names.indexOf(name)),
      ];
    };
    const ranks = rankOf(other);
    return (
      rankOf(one)
        .map((place, i) => place - ranks[i]!)
        .find(Boolean) ?? 0
    );
  }
}
