import { BOARDS, type BoardName as Name } from '@arbitro/domain-capoccione';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { integer, integerOrNull, NO_OTHER_FIELDS } from '../http/schema-helpers.js';

const BoardName = named(
  'BoardName',
  Type.Unsafe<Name>({ enum: Object.keys(BOARDS), type: 'string' }),
);

const Colours = Type.Immutable(
  Type.Array(
    named(
      'BoardColour',
      Type.Object({
        initial: Type.String({ description: 'One upper-case letter or digit' }),
        name: Type.String({ description: 'Up to 30 characters' }),
      }),
    ),
  ),
);

const pegs = integer('The length of a sequence, from 2 to 6');
const repeats = Type.Boolean({ description: 'Whether a secret or a bet may use a colour twice' });
const maxBets = integerOrNull('The wrong bet that ends the game, from 1 to 100; null for no limit');

export const Board = named(
  'Board',
  Type.Object(
    { pegs, colours: Colours, repeats, maxBets },
    { description: "A game has a board only if that is neither of the kata's two" },
  ),
);

const ColourChoice = Type.Union(
  [
    integer('That many default colours'),
    Type.String({ description: 'One colour for each character, or names between commas' }),
    Type.Immutable(Type.Array(Type.String(), { description: 'The names of the colours' })),
    Colours,
  ],
  { description: 'From 2 to 10 colours' },
);

const BoardOptions = named(
  'BoardOptions',
  Type.Object(
    {
      from: Type.Optional(BoardName),
      pegs: Type.Optional(pegs),
      colours: Type.Optional(ColourChoice),
      repeats: Type.Optional(repeats),
      maxBets: Type.Optional(maxBets),
    },
    {
      ...NO_OTHER_FIELDS,
      description: 'A named board, by default partita, and the fields to change',
    },
  ),
);

export const BoardChoice = Type.Union([BoardName, BoardOptions]);
