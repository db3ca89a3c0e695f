import { BOARDS, type Game, type GameStore } from '@arbitro/domain-capoccione';
import { describe, expect, it } from '@jest/globals';
import { expectGameFieldsKept, type GameStoreSuiteOptions } from './complete-game.js';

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
 * The options say which optional fields of a game it must keep too.
 */
export function describeGameStore(
  name: string,
  create: () => GameStore | Promise<GameStore>,
  options: GameStoreSuiteOptions = {},
): void {
  describe(`${name} is a GameStore`, () => {
    it.each(['nobody', '', "'; --", 'a\0b'])('has no game with the id %j', async (id) => {
      expect(await (await create()).load(id)).toBeUndefined();
    });

    it('keeps every field of a game', async () => expectGameFieldsKept(await create(), options));

    it('keeps games apart, and counts their versions', async () => {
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
      it('keeps the changing secret of a Mastro who dodges', async () => {
        const store = await create();
        const game = { ...aGame(), dodging: true };
        const dodged = { ...game, secret: 'NNNNN' };
        await store.save(game, 0);
        await store.save(dodged, 1);
        expect(await store.load(game.id)).toEqual({ game: dodged, version: 2 });
      });

    if (options.everyBoard)
      it('keeps a board without repeats or a limit, and a secret with a leading zero', async () => {
        const store = await create();
        const board = BOARDS['bulls-and-cows'];
        const game: Game = { ...aGame(), mode: 'allenamento', board, secret: '0834' };
        await store.save(game, 0);
        expect(await store.load(game.id)).toEqual({ game, version: 1 });
      });

    it('refuses a save that is based on another version, and changes nothing', async () => {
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
