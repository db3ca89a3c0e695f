import type { Game, GameStore, StoredGame } from '@arbitro/domain-capoccione';

/** Keeps games in memory, for as long as the process runs. */
export class MemoryGameStore implements GameStore {
  private readonly games = new Map<string, StoredGame>();

  async load(id: string): Promise<StoredGame | undefined> {
    return this.games.get(id);
  }

  async save(game: Game, buildsOn: number): Promise<boolean> {
    const currentVersion = this.games.get(game.id)?.version ?? 0;
    if (currentVersion !== buildsOn) return false;
    this.games.set(game.id, { game, version: buildsOn + 1 });
    return true;
  }
}
