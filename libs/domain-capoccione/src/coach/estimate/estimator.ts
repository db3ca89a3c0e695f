import type { Code, CodeSpace } from '../solver/code-space.js';
import { DistinctBets } from '../solver/distinct-bets.js';
import type { Position } from '../solver/search.js';
import { WorkBudget } from '../solver/work.js';
import { COST_PER_BET, type SetCost } from './set-cost.js';

export interface Estimate {
  readonly bet: Code;
  readonly total: number;
}

// The limits are counted in computed replies.
const RANKING_LIMIT = 12_000_000;
const PLAYOUT_LIMIT = 20_000_000;
/** Adding up the cost of a bet takes about as long as this many replies. */
const REPLIES_PER_BET = 6;

const SHORTLIST_LENGTH = 100;
const MIN_SAMPLED_SECRETS = 250;
const MAX_PLAYOUTS = 10;
const MAX_SECRETS_FOR_PLAYOUTS = 2500;
const MAX_BETS_IN_PLAYOUT = 5040;

const GOLDEN_RATIO = 0.6180339887498949;

/** An even sample. Steps of the golden ratio never fall in with a pattern in the order of codes. */
function sample(codes: ArrayLike<Code>, count: number): Code[] {
  if (codes.length <= count) return Array.from(codes);
  const picked: Code[] = [];
  for (let i = 0; i < count; i++)
    picked.push(codes[Math.floor(((i * GOLDEN_RATIO) % 1) * codes.length)]!);
  return picked;
}

/**
 * Finds a strong bet where the exact search would take too long. It ranks the bets by the sizes of
 * the parts that they leave (set-cost.ts). Then it *plays out* the best few: it plays on against
 * every secret, always with the best-ranked bet, and counts the bets that this takes.
 *
 * Use a new estimator for each question, because it counts its work.
 */
export class Estimator {
  private readonly distinctBets: DistinctBets;
  private readonly playoutBets: readonly Code[];
  private repliesComputed = 0;

  constructor(
    private readonly space: CodeSpace,
    private readonly cost: SetCost,
  ) {
    this.distinctBets = new DistinctBets(space, new WorkBudget());
    this.playoutBets = sample(space.everyCode(), MAX_BETS_IN_PLAYOUT);
  }

  bestBet(position: Position): Estimate {
    const shortlist = this.shortlist(position);
    if (position.secrets.length > MAX_SECRETS_FOR_PLAYOUTS) return shortlist[0]!;

    this.repliesComputed = 0;
    let best = { bet: shortlist[0]!.bet, total: Infinity };
    for (const { bet } of shortlist.slice(0, MAX_PLAYOUTS)) {
      if (this.repliesComputed > PLAYOUT_LIMIT) break;
      const total = this.playOut(position, bet);
      if (total < best.total) best = { bet, total };
    }
    return best;
  }

  /** The most promising bets, best first. If there is too much to compare, it takes samples. */
  private shortlist({ secrets, symmetry, betsLeft }: Position): Estimate[] {
    const bets = betsLeft === 1 ? secrets : this.distinctBets.list(secrets, symmetry);
    const secretCount = Math.max(MIN_SAMPLED_SECRETS, Math.floor(RANKING_LIMIT / bets.length));
    const someSecrets = sample(secrets, secretCount);
    const betCount = Math.ceil(RANKING_LIMIT / someSecrets.length);
    const someBets = bets.length <= betCount ? bets : [...someSecrets, ...sample(bets, betCount)];
    const ranked = this.rank(someSecrets, someBets, SHORTLIST_LENGTH);
    if (someSecrets.length === secrets.length) return ranked;

    const finalists = ranked.slice(0, Math.ceil(RANKING_LIMIT / 2 / secrets.length));
    return this.rank(
      secrets,
      finalists.map(({ bet }) => bet),
      MAX_PLAYOUTS,
    );
  }

  /** The `count` bets with the lowest cost, best first. In a tie, the earlier bet comes first. */
  private rank(secrets: readonly Code[], bets: ArrayLike<Code>, count: number): Estimate[] {
    this.repliesComputed += bets.length * (secrets.length + REPLIES_PER_BET);
    const ranked: Estimate[] = [];
    for (let i = 0; i < bets.length; i++) {
      const total = this.cost.ofBet(secrets, bets[i]!) / COST_PER_BET;
      if (ranked.length === count && total >= ranked[count - 1]!.total) continue;
      const place = ranked.findLastIndex((other) => other.total <= total) + 1;
      ranked.splice(place, 0, { bet: bets[i]!, total });
      if (ranked.length > count) ranked.pop();
    }
    return ranked;
  }

  private playOut({ secrets, symmetry }: Position, bet: Code): number {
    let total = secrets.length;
    for (const part of this.space.partition(secrets, bet)) {
      const position = { secrets: part, symmetry, betsLeft: Infinity };
      total +=
        part.length <= 2 ? 2 * part.length - 1 : this.playOut(position, this.quickBet(position));
    }
    return total;
  }

  private quickBet({ secrets }: Position): Code {
    const own = this.rank(secrets, secrets, 1)[0]!;
    if (own.total <= 2 * secrets.length) return own.bet;
    const other = this.rank(secrets, this.playoutBets, 1)[0]!;
    return other.total < own.total ? other.bet : own.bet;
  }
}
