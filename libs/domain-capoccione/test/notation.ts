import fc from 'fast-check';
import { markBet } from '../src/index.js';

export const anySequence = (length) =>
  fc.string({ unit: fc.constantFrom(...'RNVG'), minLength: length, maxLength: length });

export const everySequence = (length, pegs = 'RNVG') =>
  length === 0
    ? ['']
    : everySequence(length - 1, pegs).flatMap((start) => [...pegs].map((peg) => start + peg));

/** Clues as the command line writes them: "RRRRR:1:0 RRNNV:0:2". */
export const clues = (text) =>
  (text.match(/\S+/g) ?? []).map((clue) => {
    const [sequence, beccati, quasiBeccati] = clue.split(':');
    return { sequence, beccati: Number(beccati), quasiBeccati: Number(quasiBeccati) };
  });

/** Groups secrets by the clue that they give a bet. The secret that equals the bet is left out. */
export function groupByClue(secrets, sequence) {
  const groups = new Map();
  for (const secret of secrets.filter((secret) => secret !== sequence)) {
    const clue = { sequence, ...markBet(secret, sequence) };
    const key = clue.beccati * 10 + clue.quasiBeccati;
    if (!groups.has(key)) groups.set(key, { clue, secrets: [] });
    groups.get(key).secrets.push(secret);
  }
  return [...groups.values()];
}
