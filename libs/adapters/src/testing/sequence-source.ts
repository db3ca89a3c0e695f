import type { SequenceSource } from '@arbitro/domain-capoccione';
import { describe, expect, it } from '@jest/globals';

/**
 * The contract of SequenceSource, as a Jest suite. `create` gives a Mastro who was told that secret;
 * set `choosesItself` for one who takes no orders, such as the random one.
 */
export function describeSequenceSource(
  name: string,
  create: (secret: string) => SequenceSource | Promise<SequenceSource>,
  { choosesItself = false }: { readonly choosesItself?: boolean } = {},
): void {
  describe(`${name} is a SequenceSource`, () => {
    it.each([
      ['RVGGN', 'RVGGN'],
      ['nero, nero, verde, rosso', 'NNVR'],
    ])('gives a secret of the length asked for, in plain form (%s)', async (typed, plain) => {
      const anySecret = expect.stringMatching(`^[RNVG]{${plain.length}}$`);
      const secret = await (await create(typed)).secret(plain.length);
      expect(secret).toEqual({ ok: true, value: choosesItself ? anySecret : plain });
    });

    if (choosesItself) return;
    it.each([
      ['RVGG', 'wrong-length'],
      ['RVGGX', 'unknown-colour'],
    ])('refuses %s as %s', async (typed, code) => {
      expect(await (await create(typed)).secret(5)).toMatchObject({ ok: false, refusal: { code } });
    });
  });
}
