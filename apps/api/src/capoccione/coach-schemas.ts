import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { integerOrNull, NO_OTHER_FIELDS } from '../http/schema-helpers.js';
import { BoardChoice } from './board-schemas.js';
import { BET_FIELDS, Sequence, TypedSequence } from './schemas.js';

/** No board with a limit allows more bets than this. */
const MAX_CLUES = 100;

const isEstimate = Type.Optional(
  Type.Boolean({ description: 'Present when the exact search would take too long' }),
);

const HINT_FIELDS = {
  bet: Sequence,
  possible: Type.Integer(),
  expectedBets: Type.Number(),
  isGamble: Type.Optional(
    Type.Boolean({ description: 'Present when no win is sure in the bets left' }),
  ),
  isEstimate,
};

export const Hint = named(
  'Hint',
  Type.Object(HINT_FIELDS, {
    description: 'The bet with the least expected number of bets to finish',
  }),
);

const Clue = named(
  'Clue',
  Type.Object({ ...BET_FIELDS, sequence: TypedSequence }, NO_OTHER_FIELDS),
);

export const Position = named(
  'Position',
  Type.Object(
    {
      board: Type.Optional(BoardChoice),
      clues: Type.Optional(Type.Array(Clue, { maxItems: MAX_CLUES })),
    },
    { ...NO_OTHER_FIELDS, description: 'A board, by default partita, and the bets made on it' },
  ),
);

export const HintWithSecrets = named(
  'HintWithSecrets',
  Type.Object(
    {
      ...HINT_FIELDS,
      secrets: Type.Immutable(
        Type.Array(Sequence, { description: "The first 100, in the order of the board's colours" }),
      ),
    },
    { description: 'The best bet, and the secrets that are still possible' },
  ),
);

const Grade = named(
  'Grade',
  Type.Enum(['best', 'good', 'inaccuracy', 'mistake', 'blunder'], { type: 'string' }),
);

const ReviewedBet = named(
  'ReviewedBet',
  Type.Object({
    ...BET_FIELDS,
    possibleBefore: Type.Integer(),
    possibleAfter: Type.Integer(),
    couldWin: Type.Boolean(),
    ruledOutBy: integerOrNull('The number of the bet whose reply ruled this one out'),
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
    isEstimate,
  }),
);

export const Review = named(
  'Review',
  Type.Object(
    {
      bets: Type.Immutable(Type.Array(ReviewedBet)),
      averageBets: Type.Optional(
        Type.Number({
          description:
            "The bets that the coach expects a game to take; absent on the kata's boards",
        }),
      ),
    },
    { description: "Each bet's skill and luck" },
  ),
);
