// The kata's statement builds the game in 13 requirements. Each one changes the rules before it.
import { markBet } from '../game/marks.js';
import { MODES, type Mode } from '../game/mode.js';
import { formatReply, surrenderReply } from '../game/replies.js';
import type { Sequence } from '../game/sequence.js';

/** The built-in secret of the early requirements. */
export const FACTORY_SEQUENCE: Sequence = 'RVGGN';

/** The rules of the game after some requirement. */
export interface Rules {
  /** The reply to a surrender. */
  readonly surrender: (secret: Sequence) => string;
  /** The secret that is used if Mastro does not set one. */
  readonly factory?: Sequence;
  readonly hasMastro?: boolean;
  /** The secret that Mastro may not set. */
  readonly forbidden?: Sequence;
  /** The reply to a wrong bet. It is absent until Ignaro can bet. */
  readonly wrongBet?: (secret: Sequence, bet: Sequence) => string;
  /** Whether Mastro sets a new secret after each wrong bet. */
  readonly restarts?: boolean;
  /** Whether the twelfth wrong bet ends the game. */
  readonly hasLimit?: boolean;
  readonly modes: readonly Mode[];
}

/** The colours of the bet that are in the right place. */
const beccati = (secret: Sequence, bet: Sequence): string[] =>
  [...bet].filter((colour, i) => colour === secret[i]);

/** Each entry lists only the rules that its requirement changes. */
const REQUIREMENTS: readonly (Partial<Rules> & { readonly title: string })[] = [
  { title: 'Ignaro can give up', surrender: () => 'Game over!', modes: ['partita'] },
  {
    title: 'The secret is the factory sequence',
    factory: FACTORY_SEQUENCE,
    surrender: surrenderReply,
  },
  { title: 'Mastro may set the secret', hasMastro: true },
  { title: 'Mastro may not set the factory sequence', forbidden: FACTORY_SEQUENCE },
  { title: 'Ignaro can bet', wrongBet: () => 'Nada!', restarts: true },
  { title: 'The twelfth wrong bet ends the game', hasLimit: true },
  { title: 'There is no factory sequence', factory: undefined, forbidden: undefined },
  {
    title: 'A wrong bet gets the number of beccati',
    wrongBet: (secret, bet) => `${beccati(secret, bet).length}`,
  },
  {
    title: 'A wrong bet gets the initials of the beccati',
    wrongBet: (secret, bet) => beccati(secret, bet).join(''),
  },
  { title: 'The secret stays for the whole game', restarts: false },
  {
    title: 'A wrong bet gets an OK for each beccato',
    wrongBet: (secret, bet) => beccati(secret, bet).fill('OK').join(','),
  },
  {
    title: 'A wrong bet also gets a QUASI for each quasi beccato',
    wrongBet: (secret, bet) => formatReply(markBet(secret, bet), secret.length),
  },
  { title: 'A game is a partita or an allenamento', modes: Object.keys(MODES) as Mode[] },
];

/** The number of the last requirement. After it, the game is the same as the one from `newGame`. */
export const LAST_STEP = 13;

/** The rules after a requirement (counted from 1), with that requirement's title. */
export const rulesAt = (step: number): Rules & { readonly title: string } =>
  Object.assign({}, ...REQUIREMENTS.slice(0, step));

/** A short description of a requirement (counted from 1). */
export const stepTitle = (step: number): string | undefined => REQUIREMENTS[step - 1]?.title;
