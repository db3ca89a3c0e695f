import { MODES, type Mode as ModeName } from '@arbitro/domain-capoccione';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';

const closed = { additionalProperties: false };
const Mode = named('Mode', Type.Unsafe<ModeName>({ enum: Object.keys(MODES), type: 'string' }));
const Sequence = Type.String({ description: 'Italian initials: R, N, V, G', examples: ['RRNNV'] });
const TypedSequence = Type.String({
  description: 'Initials or names, in any case, with or without separators',
  examples: ['RRNNV'],
});
const marks = { sequence: Sequence, beccati: Type.Integer(), quasiBeccati: Type.Integer() };

const waysToPlay = {
  daily: Type.Optional(Type.String({ description: "The date of the day's puzzle, as YYYY-MM-DD" })),
  dodging: Type.Optional(Type.Boolean({ description: 'Mastro has no fixed secret' })),
};

export const GameId = Type.Object({ id: Type.String() });

export const NewGame = named(
  'NewGame',
  Type.Object(
    {
      mode: Type.Optional(Mode),
      secret: Type.Optional(TypedSequence),
      hints: Type.Optional(Type.Boolean()),
      ...waysToPlay,
    },
    { ...closed, description: 'By default a partita with hints, and the computer as Mastro' },
  ),
);

export const NewBet = named('NewBet', Type.Object({ sequence: TypedSequence }, closed));

export const Retry = named(
  'Retry',
  Type.Object({ bet: Type.Integer({ description: 'The first bet to make anew, from 1' }) }, closed),
);

export const Game = named(
  'Game',
  Type.Object(
    {
      id: Type.String({ description: 'Unguessable, and the only key to the game' }),
      mode: Mode,
      length: Type.Integer(),
      status: Type.Enum(['playing', 'won', 'lost', 'surrendered'], { type: 'string' }),
      hints: Type.Boolean(),
      betsLeft: Type.Unsafe<number | null>({
        type: ['integer', 'null'],
        description: 'Null in allenamento',
      }),
      bets: Type.Immutable(Type.Array(Type.Object({ ...marks, reply: Type.String() }))),
      secret: Type.Optional(Type.String({ description: 'Only once the game is over' })),
      ...waysToPlay,
      retriedFrom: Type.Optional(
        Type.Integer({ description: 'The bet from which a game is tried again' }),
      ),
    },
    { description: 'The game, as Ignaro may see it' },
  ),
);

export const Answer = named(
  'Answer',
  Type.Object(
    { reply: Type.String(), game: Game },
    { description: "Capoccione's words, and the game after them" },
  ),
);

export const Hint = named(
  'Hint',
  Type.Object(
    {
      bet: Sequence,
      possible: Type.Integer(),
      expectedBets: Type.Number(),
      isGamble: Type.Optional(
        Type.Boolean({ description: 'Present when no win is sure in the bets left' }),
      ),
    },
    { description: 'The bet with the least expected number of bets to finish' },
  ),
);

const Grade = named(
  'Grade',
  Type.Enum(['best', 'good', 'inaccuracy', 'mistake', 'blunder'], { type: 'string' }),
);

const ReviewedBet = named(
  'ReviewedBet',
  Type.Object({
    ...marks,
    possibleBefore: Type.Integer(),
    possibleAfter: Type.Integer(),
    couldWin: Type.Boolean(),
    ruledOutBy: Type.Unsafe<number | null>({
      type: ['integer', 'null'],
      description: 'The number of the bet whose reply ruled this one out',
    }),
    bestBet: Sequence,
    betsLost: Type.Number(),
    luck: Type.Number(),
    grade: Grade,
    nearLimit: Type.Optional(
      Type.Object(
        { bestBet: Sequence, grade: Grade },
        { description: 'Present when the bets left changed what was best' },
      ),
    ),
  }),
);

export const Review = named(
  'Review',
  Type.Object(
    { bets: Type.Immutable(Type.Array(ReviewedBet)) },
    { description: "Each bet's skill and luck" },
  ),
);
