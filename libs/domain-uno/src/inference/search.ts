// Which rules make the fewest faults of a log. Only the guesses with the fewest so far read on,
// so a wrong one costs nothing until the right ones have fallen as far behind.
import { explain, type Fault } from '../game/faults/fault.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { FaultCode } from '../game/faults/fault-kinds.js';
import type { Position } from '../game/table.js';
import { Guess, type Line } from './guess.js';

/** Lines are held a block at a time. These bounds keep memory flat and time linear. */
const LIMITS = {
  blockLines: 10_000,
  /** Of the guesses that have a fault: how many go on to the next block, and how far behind. */
  carried: 16,
  behind: 100,
  /** Twice what our own rules can make. */
  guesses: 4096,
};

/** Where a guess met its first fault. */
interface Stumble {
  readonly guess: Guess;
  readonly line: Line;
  readonly table: Position;
  readonly code: FaultCode;
}

export class Search {
  /** The line that a guess read last. */
  line = 0;
  private guesses: Guess[];
  private block: Line[] = [];
  private furthest: Stumble | undefined;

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

  /** The best guess for the whole log. */
  finish(): { rules: RuleSet; faultCount: number } {
    const { names, faults } = this.readBlock(1, 0)[0]!;
    return { rules: names, faultCount: faults };
  }

  /** The rules that read furthest without a fault, and that fault. */
  firstFault(): { rules: RuleSet; line: number; fault: Fault } {
    const { guess, line, table, code } = this.furthest!;
    const rules = guess.names;
    const book = this.catalogue.rulebookOf([...table.rules, ...rules]);
    return { rules, line: line.line, fault: explain(table, line.action, code, book) };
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
        if (forks) ready.push(...(hasRoom ? forks : forks.slice(0, 1)));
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
      this.line = line.line;
      const outcome = guess.read(line);
      if (typeof outcome === 'object') return outcome;
      if (!outcome) continue;
      // Under such rules the log could not be read at all.
      if (outcome === 'unfair-opening') return [];
      if (guess.faults === 1) this.note({ guess, line, table, code: outcome });
      break;
    }
    return undefined;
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
    const rankOf = ({ names }: Guess): number[] => {
      const rules = names.map((name) => catalogue.ruleNamed(name));
      return [
        Number(rules.some(({ kind }) => !kind)),
        Number(rules.some(({ isRare }) => isRare)),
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
