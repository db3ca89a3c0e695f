import type { Game, GameStore } from '@arbitro/domain-capoccione';
import { describe, expect, it } from '@jest/globals';

const aGame = (): Game => ({
  id: crypto.randomUUID(),
  mode: 'partita',
  secret: 'RVGGN',
  hints: true,
  bets: [],
  surrendered: false,
});

/**
 * The contract of GameStore, races included, as a Jest suite. The store need not be empty.
 * `everyWayToPlay` also asks for the optional fields of a game.
 */
export function describeGameStore(
  name: string,
  create: () => GameStore | Promise<GameStore>,
  options: { readonly everyWayToPlay?: boolean } = {},
): void {
  describe(`${name} is a GameStore`, () => {
    it.each(['nobody', '', "'; --", 'a\0b'])('has no game with the id %j', async (id) => {
      expect(await (await create()).load(id)).toBeUndefined();
    });

    it('gives back every field of each game, and counts its versions', async () => {
      const store = await create();
      const other = aGame();
      const started: Game = { ...aGame(), mode: 'allenamento', secret: 'RRNN', hints: false };
      const bets = [{ sequence: 'RNVG' }, { sequence: 'GGGG', idempotencyKey: `"é'\\\0` }];
      const ended = { ...started, bets, surrendered: true };
      expect(await store.save(other, 0)).toBe(true);
      expect(await store.save(started, 0)).toBe(true);
      expect(await store.load(started.id)).toEqual({ game: started, version: 1 });
      expect(await store.save(ended, 1)).toBe(true);
      expect(await store.load(started.id)).toEqual({ game: ended, version: 2 });
      expect(await store.load(other.id)).toEqual({ game: other, version: 1 });
    });

    if (options.everyWayToPlay)
      it.each([{ daily: '2026-12-25' }, { dodging: true }, { retriedFrom: 3 }])(
        'keeps %j, and a secret that changes',
        async (way) => {
          const store = await create();
          const game = { ...aGame(), ...way };
          await store.save(game, 0);
          await store.save({ ...game, secret: 'NNNNN' }, 1);
          expect(await store.load(game.id)).toEqual({
            game: { ...game, secret: 'NNNNN' },
            version: 2,
          });
        },
      );

    it('refuses a save that builds on another version, and changes nothing', async () => {
      const store = await create();
      const game = aGame();
      expect(await store.save(game, 1)).toBe(false);
      await store.save(game, 0);
      for (const version of [0, 2])
        expect(await store.save({ ...game, surrendered: true }, version)).toBe(false);
      expect(await store.load(game.id)).toEqual({ game, version: 1 });
    });

    it.each([0, 1])('lets exactly one of many saves on version %i win', async (version) => {
      const store = await create();
      const game = aGame();
      if (version > 0) await store.save(game, 0);
      const rivals = Array.from({ length: 20 }, (_, i) => ({
        ...game,
        bets: [{ sequence: 'RRRRR', idempotencyKey: `${i}` }],
      }));
      const saved = await Promise.all(rivals.map((rival) => store.save(rival, version)));
      expect(saved.filter(Boolean)).toHaveLength(1);
      expect(await store.load(game.id)).toEqual({
        game: rivals[saved.indexOf(true)],
        version: version + 1,
      });
    });
  });
}
