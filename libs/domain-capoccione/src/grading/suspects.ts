// Which topic a wrong reply is about, and which rule it breaks.
import { MODES } from '../game/mode.js';
import { parseReply } from '../game/replies.js';
import { FACTORY_SEQUENCE, LAST_STEP, rulesAt } from '../steps/requirements.js';
import type { Suspect } from './ports.js';
import { isPlain, type Played, type Script } from './script.js';

const ONLY_REPLIES = 'The program prints one reply a move, and nothing else.';
const OVER = 'A game that is over gives no further reply.';
const RULES: Record<string, string> = {
  'repeated colours':
    'Each peg of the secret and of the bet earns one mark at most, and an OK comes before a QUASI.',
  win: 'Betting the secret, and nothing else, gets "Bravone!" and ends the game.',
  'twelfth bet':
    'The twelfth wrong bet of a partita, and no other bet, gets "Game over" and ends the game.',
  surrender:
    'Giving up gets "Game over! La Sequenza Segreta era: " with the initials, and ends the game.',
  allenamento: 'An allenamento has sequences of four colours, and no limit on bets.',
  'factory sequence': `Unless the first line is a sequence, the secret is ${FACTORY_SEQUENCE}.`,
  'refused secret': `Mastro may not set ${FACTORY_SEQUENCE}. It gets no reply, and the next line is read in its place.`,
  'no factory sequence': `${FACTORY_SEQUENCE} is a secret like any other.`,
  'new secret': "After a wrong bet, the next line is Mastro's new secret.",
  'one secret': 'The secret stays as it is for the whole game, and each bet is judged afresh.',
};

/** What a wrong bet gets, from each requirement on. */
const WRONG_BET: readonly (readonly [number, string])[] = [
  [5, 'A wrong bet gets "Nada!".'],
  [8, 'A wrong bet gets the number of colours that are in their place.'],
  [9, 'A wrong bet gets the initials of the colours in their place, in order, or an empty line.'],
  [11, 'A wrong bet gets an OK for each colour in its place, between commas, or an empty line.'],
  [
    12,
    'A wrong bet gets an OK for each colour in its place, then a space and a QUASI for each one elsewhere, with commas between alike marks. No marks make an empty line.',
  ],
];

const ENDINGS = { won: 'win', lost: 'twelfth bet', surrendered: 'surrender' };

const suspect = (topic: string, rule = RULES[topic]!): Suspect => ({ topic, rule });

export const isAnswer = (text: string): boolean =>
  /(?<![a-z])(ok|quasi|bravone|nada|game\s*over)|^(\d|[RNVG]*)$/i.test(text.trim());

/** The first thing that a program of this step must do: answer a wrong bet, or else a surrender. */
function basics(upTo: number): Suspect {
  const rule = WRONG_BET.findLast(([from]) => from <= upTo)?.[1];
  if (rule) return suspect(upTo < 8 ? 'wrong bet' : 'marks', rule);
  return suspect('surrender', upTo === 1 ? 'Giving up gets "Game over!".' : undefined);
}

const hasRepeats = ({ after, move }: Played): boolean =>
  after.upTo >= 12 && !isPlain(after.secret, move);

/** What a turn's own reply shows. */
function ownOf(turn: Played): Suspect {
  const { status, upTo } = turn.after;
  if (status === 'playing') return hasRepeats(turn) ? suspect('repeated colours') : basics(upTo);
  return upTo === 1 ? basics(upTo) : suspect(ENDINGS[status]);
}

/** The topics that its secret and its mode put to the test as well. */
function contextOf({ offers, after }: Played, at: number): string[] {
  const { hasMastro, factory, restarts } = rulesAt(after.upTo);
  const holds = {
    allenamento: after.mode === 'allenamento',
    'factory sequence': hasMastro && offers.length === 0,
    'refused secret': offers.length > 1,
    'no factory sequence': hasMastro && !factory && after.secret === FACTORY_SEQUENCE,
    [restarts ? 'new secret' : 'one secret']: at > 0,
  };
  return Object.keys(holds).filter((topic) => holds[topic]);
}

export const topicsOf = (turn: Played, at: number): string[] => [
  ownOf(turn).topic,
  ...contextOf(turn, at),
];

/** What a wrong reply is about: its own topic, unless it ends the game or only looks wrong. */
function ofReply(turn: Played, got: string): Suspect {
  const { status, mode, upTo } = turn.after;
  if (status !== 'surrendered' && status !== 'lost' && /^\s*game\s*over/i.test(got)) {
    if (mode === 'allenamento') return suspect('allenamento');
    if (rulesAt(upTo).hasLimit) return suspect('twelfth bet');
  }
  if (status !== 'playing') return ownOf(turn);
  if (/bravone/i.test(got)) return suspect('win');
  const [given, due] = [got, turn.reply].map((reply) => parseReply(reply, MODES[mode].length));
  const isMiscounted = given!.ok && JSON.stringify(given) !== JSON.stringify(due);
  return isMiscounted ? ownOf(turn) : basics(upTo);
}

/** The topics that may be at fault where this reply, from 0, is the first wrong one. */
export function suspectsIn(
  { upTo, turns }: Script,
  played: readonly Played[],
  at: number,
  got: string | null,
): Suspect[] {
  const turn = played[at];
  if (!turn) {
    const { topic } = ownOf(played.at(-1)!);
    const goesOn = turns.length > played.length;
    if (goesOn && got !== null && isAnswer(got)) return [suspect(topic, OVER)];
    return [
      suspect(basics(upTo).topic, ONLY_REPLIES),
      suspect(topic, goesOn ? OVER : ONLY_REPLIES),
      // A line too many may be a reply to one of Mastro's.
      ...played
        .flatMap(contextOf)
        .flatMap((each) =>
          each === 'new secret' || each === 'refused secret' ? suspect(each) : [],
        ),
    ];
  }
  const own = got === null ? ownOf(turn) : ofReply(turn, got);
  const context = contextOf(turn, at).flatMap((topic) => {
    if (upTo < LAST_STEP || topic === 'allenamento') return [suspect(topic)];
    // The final game has no topics for its secret, and a bug there shows first among the marks.
    const isOfTheLimit = own.topic === 'twelfth bet' || own.topic === 'allenamento';
    return isOfTheLimit ? [] : [suspect('marks', `${own.rule} ${RULES[topic]}`)];
  });
  const isStray = got !== null && !isAnswer(got);
  // A program that sees no win at all ends the game at a twelfth bet that wins.
  const win = turn.after.status === 'won' && own.topic !== 'win' ? [suspect('win')] : [];
  // Where an empty reply is left out, the next one stands in its place.
  const skipped = turn.reply === '' && own.topic !== 'marks' ? [basics(upTo)] : [];
  const first = isStray ? suspect(own.topic, `${ONLY_REPLIES} ${own.rule}`) : own;
  return [first, ...win, ...skipped, ...context];
}
