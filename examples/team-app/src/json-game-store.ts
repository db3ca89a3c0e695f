import type { Game, GameStore, StoredGame } from '@arbitro/domain-capoccione';

/** The team's own adapter, which stores games as JSON. The Map stands in for a key-value store. */
export class JsonGameStore implements GameStore {
  private readonly rows = new Map<string, { json: string; version: number }>();

  async load(id: string): Promise<StoredGame | undefined> {
    const row = this.rows.get(id);
    return row && { game: JSON.parse(row.json) as Game, version: row.version };
  }

  async save(game: Game, buildsOn: number): Promise<boolean> {
    const storedVersion = this.rows.get(game.id)?.version ?? 0;
    // Someone else has saved the game since the caller loaded it.
    if (storedVersion !== buildsOn) return false;
    this.rows.set(game.id, { json: JSON.stringify(game), version: buildsOn + 1 });
    return true;
  }
}
