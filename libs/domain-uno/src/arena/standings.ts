import type { Forfeit } from './contestant.js';
import type { RoundResult } from './play-round.js';
import { couldBeLuck, wilsonInterval } from './statistics.js';

/** The arena stops early after this many forfeited rounds in a row. */
const MAX_FORFEITS_IN_A_ROW = 10;

/** The results of one bot. */
export interface BotScore {
  /** The bot's level, or the name of its `Contestant`. */
  readonly bot: string;
  /** The bot's name at the table, which views and logs use. */
  readonly player: string;
  readonly wins: number;
  /** The share of all rounds that the bot won, from 0 to 1. */
  readonly share: number;
  /** The lower end of the 95% confidence interval of `share`. */
  readonly low: number;
  /** The upper end of that interval. */
  readonly high: number;
  /** The bot's average score per round. */
  readonly points: number;
  readonly forfeits: number;
  /** The bot's first forfeit, if it had one. Rounds are counted from 1. */
  readonly firstForfeit?: Forfeit & { readonly round: number };
}

/** The results of a run of the arena. */
export interface ArenaReport {
  readonly seed: number;
  /** How many rounds were played. Ten forfeits in a row end a run early. */
  readonly rounds: number;
  /** Present only if the option `signal` ended the run early. */
  readonly interrupted?: true;
  /** How many rounds had no winner after 2,000 actions. */
  readonly unfinished: number;
  /** True if the gap between the two bots with the most wins is not significant at the 95% level. */
  readonly couldBeLuck: boolean;
  /** The bots, in the order in which they were given. */
  readonly bots: readonly BotScore[];
}

type BotNames = Pick<BotScore, 'bot' | 'player'>;

interface Tally extends BotNames {
  wins: number;
  totalPoints: number;
  forfeits: number;
  firstForfeit?: BotScore['firstForfeit'];
}

/** Adds up the results of the rounds, and makes the report from them. */
export class Standings {
  private readonly tallies: Tally[];
  private rounds = 0;
  private unfinished = 0;
  private forfeitsInARow = 0;

  constructor(bots: readonly BotNames[]) {
    this.tallies = bots.map((names) => ({ ...names, wins: 0, totalPoints: 0, forfeits: 0 }));
  }

  get hasTooManyForfeits(): boolean {
    return this.forfeitsInARow >= MAX_FORFEITS_IN_A_ROW;
  }

  /** `botIndexes` says which bot had each seat in this round. */
  addRound(result: RoundResult, botIndexes: readonly number[]): void {
    this.rounds++;
    this.forfeitsInARow = result.kind === 'forfeited' ? this.forfeitsInARow + 1 : 0;
    if (result.kind === 'unfinished') {
      this.unfinished++;
      return;
    }
    const tally = this.tallies[botIndexes[result.seat]!]!;
    if (result.kind === 'won') {
      tally.wins++;
      tally.totalPoints += result.points;
    } else {
      tally.forfeits++;
      tally.firstForfeit ??= { round: this.rounds, ...result.forfeit };
    }
  }

  toReport(seed: number): ArenaReport {
    const { rounds, unfinished } = this;
    const bots = this.tallies.map((tally) => botScoreOf(tally, rounds));
    const [leaderWins, runnerUpWins] = bots.map(({ wins }) => wins).sort((a, b) => b - a);
    return { seed, rounds, unfinished, couldBeLuck: couldBeLuck(leaderWins!, runnerUpWins!), bots };
  }
}

function botScoreOf(tally: Tally, rounds: number): BotScore {
  const { bot, player, wins, totalPoints, forfeits, firstForfeit } = tally;
  const { low, high } = wilsonInterval(wins, rounds);
  // An interrupted run may have no rounds.
  const perRound = (total: number): number => (rounds === 0 ? 0 : total / rounds);
  const [share, points] = [perRound(wins), perRound(totalPoints)];
  const score = { bot, player, wins, share, low, high, points, forfeits };
  return firstForfeit ? { ...score, firstForfeit } : score;
}
