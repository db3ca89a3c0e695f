import type { GameView, MoveSource } from '@arbitro/domain-capoccione';
import { describe, expect, it } from '@jest/globals';

const GAME: GameView = {
  id: 'contract',
  mode: 'partita',
  length: 5,
  status: 'playing',
  hints: true,
  betsLeft: 12,
  bets: [],
};

/** The contract of MoveSource, as a Jest suite. `create` gives an Ignaro who types those lines. */
export function describeMoveSource(
  name: string,
  create: (lines: readonly string[]) => MoveSource | Promise<MoveSource>,
): void {
  describe(`${name} is a MoveSource`, () => {
    it('gives bets, hints and the surrender in order', async () => {
      const ignaro = await create(['RRNNV', 'aiuto', 'scommetti RVGGN', 'arrenditi']);
      expect(await ignaro.next(GAME)).toMatchObject({ kind: 'bet', sequence: 'RRNNV' });
      expect(await ignaro.next(GAME)).toMatchObject({ kind: 'hint' });
      expect(await ignaro.next(GAME)).toMatchObject({ kind: 'bet', sequence: 'RVGGN' });
      expect(await ignaro.next(GAME)).toMatchObject({ kind: 'surrender' });
    });

    it('leaves a wrong bet for the game to refuse', async () => {
      expect(await (await create(['RXX'])).next(GAME)).toMatchObject({
        kind: 'bet',
        sequence: 'RXX',
      });
    });

    it('gives undefined from the end of its input on', async () => {
      const ignaro = await create([]);
      expect(await ignaro.next(GAME)).toBeUndefined();
      expect(await ignaro.next(GAME)).toBeUndefined();
    });
  });
}
