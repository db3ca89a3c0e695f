// From the faults of a program to its mark.
import type { Suspect, Topic } from '@arbitro/domain-uno/grading';
import { linesOf, type Miss } from './reading.js';
import { isCutShort } from './shrink.js';

const SLIPS_COST = 5;

/** A first wrong line, and the topic in which its case stands. */
export interface Fault {
  readonly miss: Miss;
  readonly topic: Topic;
}

function suspectsOf({ miss, topic }: Fault): readonly Suspect[] {
  const { case: tried, due, answer, failure } = miss;
  if (!tried.suspectsAt) return [{ topic: topic.name, rule: tried.ruleAt(due, answer) }];
  if (failure?.kind !== 'time-out' || !isCutShort(miss)) return tried.suspectsAt(due, answer);
  // A hang is too dear to locate, and may have come at any later line.
  const later = linesOf(tried.expected).slice(due - 1);
  return later.flatMap((_, i) => tried.suspectsAt!(due + later.length - 1 - i, null));
}

/** Charges each fault to one topic, so that one bug costs no topic but its own. */
export class Charges {
  private readonly counts = new Map<string, number>();

  /**
   * The faults with the fewest possible causes come first, since they explain others; and among
   * them, those whose own cause would explain the most.
   */
  constructor(faults: readonly Fault[]) {
    const causes = faults.map((fault) => new Set(suspectsOf(fault).map(({ topic }) => topic)));
    const reach = new Map<string, number>();
    for (const topic of causes.flatMap((each) => [...each]))
      reach.set(topic, (reach.get(topic) ?? 0) + 1);
    const weighed = faults.map((fault, i) => ({
      fault,
      count: causes[i]!.size,
      reach: reach.get(this.culpritOf(fault).topic)!,
    }));
    for (const { fault } of weighed.sort((a, b) => a.count - b.count || b.reach - a.reach)) {
      const { topic } = this.culpritOf(fault);
      this.counts.set(topic, this.against(topic) + 1);
    }
  }

  against(topic: string): number {
    return this.counts.get(topic) ?? 0;
  }

  /** A suspect that is known to be broken; or else what the case is there to show; or the line's own. */
  culpritOf(fault: Fault): Suspect {
    const suspects = suspectsOf(fault);
    return (
      suspects.find(({ topic }) => this.counts.has(topic)) ??
      suspects.find(({ topic }) => topic === fault.topic.name) ??
      suspects[0]!
    );
  }
}

/** `earned` has a flag for each topic that has a share. */
export function markOf(earned: readonly boolean[], hasSlips: boolean, hasFailed: boolean): number {
  if (!hasFailed) return 100;
  const share = Math.round((100 * earned.filter(Boolean).length) / Math.max(earned.length, 1));
  return Math.max(Math.min(share - (hasSlips ? SLIPS_COST : 0), 99), 0);
}
