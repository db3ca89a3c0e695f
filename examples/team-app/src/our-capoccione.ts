// The team's own Capoccione: a fruit salad of three different fruits, to be guessed in six bets.
import { defineBoard, type GameView, type Refusal } from '@arbitro/domain-capoccione';

const FRUITS = ['mela', 'pera', 'uva', 'fico', 'kiwi'];

const defined = defineBoard({ pegs: 3, colours: FRUITS, repeats: false, maxBets: 6 });
if (!defined.ok) throw new Error(defined.refusal.message);
export const board = defined.value;

/** A game stores each fruit as its initial. */
const fruitsOf = (sequence: string): string =>
  [...sequence].map((peg) => board.colours.find(({ initial }) => initial === peg)!.name).join(', ');

/** Words the reply from the game's data, in place of the kata's `OK`, `QUASI` and `Bravone!`. */
export function describeReply({ status, bets, betsLeft, secret }: GameView): string {
  if (status === 'won') return 'Macedonia perfetta!';
  if (secret) return `La macedonia era: ${fruitsOf(secret)}`;
  const { beccati, quasiBeccati } = bets.at(-1)!;
  return `Al posto giusto: ${beccati}. Fuori posto: ${quasiBeccati}. Assaggi rimasti: ${betsLeft}`;
}

export function describeRefusal({ code }: Refusal): string {
  const isBadBet = ['unknown-colour', 'wrong-length', 'repeated-colour'].includes(code);
  return isBadBet ? `Scegli tre frutti diversi tra ${FRUITS.join(', ')}` : `Non si può (${code})`;
}
