import { injectable } from 'inversify';

/** The matches that each name has won. */
@injectable()
export class Leaderboard {
  private readonly wins = new Map<string, number>();

  add(winner: string): void {
    this.wins.set(winner, (this.wins.get(winner) ?? 0) + 1);
  }

  inItalian(): string {
    const rows = [...this.wins].sort(([, one], [, other]) => other - one);
    return `Classifica: ${rows.map((row) => row.join(' ')).join(', ') || 'vuota'}`;
  }
}
