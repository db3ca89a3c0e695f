// The statement, one requirement at a time. Each amends the game before it.
import { markBet } from '../game/marks.js';
import { MODES, type Mode } from '../game/mode.js';
import { formatReply, surrenderReply } from '../game/replies.js';
import type { Sequence } from '../game/sequence.js';

export const FACTORY_SEQUENCE: Sequence = 'RVGGN';

/** The game as it stands after some requirement. */
export interface Rules {
  readonly surrender: (secret: Sequence) => string;
  /** The secret until Mastro sets one. */
  readonly factory?: Sequence;
  readonly hasMastro?: boolean;
  /** The secret that Mastro may not set. */
  readonly forbidden?: Sequence;
  /** Left out while there are no bets. */
  readonly wrongBet?: (secret: Sequence, bet: Sequence) => string;
  /** Whether Mastro sets a new secret after each wrong bet. */
  readonly restarts?: boolean;
  readonly hasLimit?: boolean;
  readonly modes: readonly Mode[];
}

const beccati = (secret: Sequence, bet: Sequence): string[] =>
  [...bet].filter((colour, i) => colour === secret[i]);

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

/** The last requirement, after which the game is the one of `newGame`. */
export const LAST_STEP = 13;

/** The game after a requirement, from 1, with that requirement's title. */
export const rulesAt = (step: number): Rules & { readonly title: string } =>
  Object.assign({}, ...REQUIREMENTS.slice(0, step));

/** What a requirement, from 1, asks for, in a few words. */
export const stepTitle = (step: number): string | undefined => REQUIREMENTS[step - 1]?.title;
