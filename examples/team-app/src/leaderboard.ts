import { injectable } from 'inversify';

/** Counts the matches that each player has won. */
@injectable()
export class Leaderboard {
  private readonly wins = new Map<string, number>();

  addWin(winner: string): void {
    this.wins.set(winner, (this.wins.get(winner) ?? 0) + 1);
  }

  inItalian(): string {
    const ranking = [...this.wins]
      .sort(([, winsOfA], [, winsOfB]) => winsOfB - winsOfA)
      .map(([name, wins]) => `${name} ${wins}`);
    return `Classifica: ${ranking.join(', ') || 'vuota'}`;
  }
}
