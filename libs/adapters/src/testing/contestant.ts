import { runArena, type Contestant } from '@arbitro/domain-uno/arena';
import { describe, expect, it } from '@jest/globals';

/**
 * The contract of Contestant, as a Jest suite. `create` returns a bot with the given behaviour: it
 * takes its first action, crashes, or never answers. Give the last kind a short time limit.
 */
export function describeContestant(
  name: string,
  create: (behaviour: 'first' | 'crash' | 'hang') => Contestant & { close?(): unknown },
): void {
  async function play(behaviour: Parameters<typeof create>[0], rounds: number): Promise<object> {
    const bot = create(behaviour);
    try {
      return (await runArena([bot, 'random'], { seed: 1, rounds, calls: false })).bots[0]!;
    } finally {
      await bot.close?.();
    }
  }

  describe(`${name} is a Contestant`, () => {
    it('passes each view to the bot, and returns the answer', async () => {
      expect(await play('first', 4)).toMatchObject({ forfeits: 0 });
    });

    it('reports a crash each time, and does not throw', async () => {
      expect(await play('crash', 2)).toMatchObject({
        forfeits: 2,
        firstForfeit: { reason: 'crash' },
      });
    });

    it('does not wait for ever', async () => {
      expect(await play('hang', 2)).toMatchObject({
        forfeits: 2,
        firstForfeit: { reason: 'late' },
      });
    });
  });
}
