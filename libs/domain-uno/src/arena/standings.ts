import type { Forfeit } from './bot-driver.js';
import { boundsOf, couldBeLuck } from './statistics.js';

export const MAX_FORFEITS_RUNNING = 10;

/** How one bot did. */
export interface BotScore {
  readonly bot: string;
  /** Its name at the table, in views and logs. */
  readonly player: string;
  readonly wins: number;
  /** Of all the rounds played. `low` and `high` bound it at 95%. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
  /** The mean score a round. */
  readonly points: number;
  readonly forfeits: number;
  readonly firstForfeit?: Forfeit & { readonly round: number };
}

/** What came of an arena. */
export interface ArenaReport {
  readonly seed: number;
  /** As many as were asked for, unless ten forfeits running ended the run. */
  readonly rounds: number;
  /** Rounds that nobody had won after 2,000 actions. */
  readonly unfinished: number;
  /** Whether the gap between the two bots with the most wins could be luck, at 95%. */
  readonly couldBeLuck: boolean;
  /** In the order in which they were given. */
  readonly bots: readonly BotScore[];
}

interface Tally {
  wins: number;
  points: number;
  forfeits: number;
  firstForfeit?: BotScore['firstForfeit'];
}

export class Standings {
  private readonly tallies: Tally[];
  private rounds = 0;
  private unfinished = 0;
  private forfeitsRunning = 0;

  constructor(
    private readonly bots: readonly string[],
    private readonly players: readonly string[],
  ) {
    this.tallies = bots.map(() => ({ wins: 0, points: 0, forfeits: 0 }));
  }

  get isGivenUp(): boolean {
    return this.forfeitsRunning >= MAX_FORFEITS_RUNNING;
  }

  won(bot: number, points: number): void {
    this.rounds++;
    this.forfeitsRunning = 0;
    this.tallies[bot]!.wins++;
    this.tallies[bot]!.points += points;
  }

  leftUnfinished(): void {
    this.rounds++;
    this.forfeitsRunning = 0;
    this.unfinished++;
  }

  forfeited(bot: number, forfeit: Forfeit): void {
    this.rounds++;
    this.forfeitsRunning++;
    this.tallies[bot]!.forfeits++;
    this.tallies[bot]!.firstForfeit ??= { round: this.rounds, ...forfeit };
  }

  report(seed: number): ArenaReport {
    const { rounds, unfinished } = this;
    const bots = this.tallies.map(({ wins, points, ...forfeits }, i) => ({
      bot: this.bots[i]!,
      player: this.players[i]!,
      wins,
      share: wins / rounds,
      ...boundsOf(wins, rounds),
      points: points / rounds,
      ...forfeits,
    }));
    const [most, next] = bots.map(({ wins }) => wins).sort((a, b) => b - a);
    return { seed, rounds, unfinished, couldBeLuck: couldBeLuck(most!, next!), bots };
  }
}
