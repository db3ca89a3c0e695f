import { BOARDS, type SequenceSource } from '@arbitro/domain-capoccione';
import { describe, expect, it } from '@jest/globals';

/**
 * The contract of SequenceSource, as a Jest suite. `create` returns a Mastro who chooses the given
 * secret. Set `choosesItself` for a Mastro who ignores it, such as the random one. `everyBoard` also
 * checks the optional method `secretFor`.
 */
export function describeSequenceSource(
  name: string,
  create: (secret: string) => SequenceSource | Promise<SequenceSource>,
  options: { readonly choosesItself?: boolean; readonly everyBoard?: boolean } = {},
): void {
  const { choosesItself = false, everyBoard = false } = options;
  describe(`${name} is a SequenceSource`, () => {
    it.each([
      ['RVGGN', 'RVGGN'],
      ['nero, nero, verde, rosso', 'NNVR'],
    ])('gives a secret of the length asked for, in plain form (%s)', async (typed, plain) => {
      const anySecret = expect.stringMatching(`^[RNVG]{${plain.length}}$`);
      const secret = await (await create(typed)).secret(plain.length);
      expect(secret).toEqual({ ok: true, value: choosesItself ? anySecret : plain });
    });

    if (everyBoard)
      it.each([
        ['classic', 'purple, red, red, blue', 'PRRB', /^[RGBYOP]{4}$/],
        ['bulls-and-cows', '0 8 3 4', '0834', /^(?!.*(.).*\1)\d{4}$/],
      ] as const)('gives a secret for the board %s', async (board, typed, plain, anySecret) => {
        const value = choosesItself ? expect.stringMatching(anySecret) : plain;
        const secret = await (await create(typed)).secretFor?.(BOARDS[board]);
        expect(secret).toEqual({ ok: true, value });
      });

    if (choosesItself) return;
    if (everyBoard)
      it.each([
        ['classic', 'RGBYO', 'wrong-length'],
        ['classic', 'RNVG', 'unknown-colour'],
        ['bulls-and-cows', '1123', 'repeated-colour'],
      ] as const)('on the board %s, refuses %s as %s', async (board, typed, code) => {
        const secret = await (await create(typed)).secretFor?.(BOARDS[board]);
        expect(secret).toMatchObject({ ok: false, refusal: { code } });
      });

    it.each([
      ['RVGG', 'wrong-length'],
      ['RVGGX', 'unknown-colour'],
    ])('refuses %s as %s', async (typed, code) => {
      expect(await (await create(typed)).secret(5)).toMatchObject({ ok: false, refusal: { code } });
    });
  });
}
