import { MODES, type Mode as ModeName } from '@arbitro/domain-capoccione';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { integerOrNull, NO_OTHER_FIELDS } from '../http/schema-helpers.js';
import { Board, BoardChoice } from './board-schemas.js';

const Mode = named('Mode', Type.Unsafe<ModeName>({ enum: Object.keys(MODES), type: 'string' }));
export const Sequence = Type.String({
  description: "Upper-case initials; on the kata's boards R, N, V and G",
  examples: ['RRNNV'],
});
export const TypedSequence = Type.String({
  description: 'Initials or names, in any case, with or without separators',
  examples: ['RRNNV'],
});
export const BET_FIELDS = {
  sequence: Sequence,
  beccati: Type.Integer(),
  quasiBeccati: Type.Integer(),
};

const VARIANT_FIELDS = {
  daily: Type.Optional(Type.String({ description: "The date of the day's puzzle, as YYYY-MM-DD" })),
  dodging: Type.Optional(Type.Boolean({ description: 'Mastro has no fixed secret' })),
};

export const GameId = Type.Object({ id: Type.String() });

export const NewGame = named(
  'NewGame',
  Type.Object(
    {
      mode: Type.Optional(Mode),
      board: Type.Optional(BoardChoice),
      secret: Type.Optional(TypedSequence),
      hints: Type.Optional(Type.Boolean()),
      ...VARIANT_FIELDS,
    },
    {
      ...NO_OTHER_FIELDS,
      description: 'By default a partita with hints, and the computer as Mastro',
    },
  ),
);

export const NewBet = named('NewBet', Type.Object({ sequence: TypedSequence }, NO_OTHER_FIELDS));

export const Retry = named(
  'Retry',
  Type.Object(
    { bet: Type.Integer({ description: 'The first bet to make anew, from 1' }) },
    NO_OTHER_FIELDS,
  ),
);

export const Game = named(
  'Game',
  Type.Object(
    {
      id: Type.String({ description: 'Unguessable, and the only key to the game' }),
      mode: Mode,
      board: Type.Optional(Board),
      length: Type.Integer(),
      status: Type.Enum(['playing', 'won', 'lost', 'surrendered'], { type: 'string' }),
      hints: Type.Boolean(),
      betsLeft: integerOrNull('Null if the bets are not limited, as in allenamento'),
      bets: Type.Immutable(Type.Array(Type.Object({ ...BET_FIELDS, reply: Type.String() }))),
      secret: Type.Optional(Type.String({ description: 'Only once the game is over' })),
      ...VARIANT_FIELDS,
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
