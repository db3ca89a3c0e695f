// The parts of a table's view that describe its players, their cards and their choices.
import { COLOURS, FACES } from '@arbitro/domain-uno';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';

export const Cards = Type.Array(Type.String({ examples: ['5 red', 'joker'] }));

export const Player = named(
  'Player',
  Type.Object({
    name: Type.String(),
    bot: Type.Boolean(),
    level: Type.Optional(Type.String({ description: 'Of the bot that plays this seat' })),
    cards: Type.Integer(),
    points: Type.Integer(),
    called: Type.Boolean({ description: 'Has called UNO' }),
    mayHold: Type.Optional(
      Type.Object(Object.fromEntries(COLOURS.map((colour) => [colour, Type.Integer()])), {
        description: 'The most cards of each colour, for one who draws only for want of a card',
      }),
    ),
    hand: Type.Optional({ ...Cards, description: 'Only once the round is over' }),
  }),
);

export const Card = named(
  'Card',
  Type.Object(
    { face: Type.Enum(FACES, { type: 'string' }), colour: Type.Enum(COLOURS, { type: 'string' }) },
    { description: 'On a wild, the colour is the one called' },
  ),
);

export const Choice = named(
  'Choice',
  Type.Object({
    kind: Type.String({ description: 'play, draw, pass, uno, caught, accept, challenge or swap' }),
    player: Type.String(),
    card: Type.Optional(Card),
    other: Type.Optional(Type.String({ description: 'Whom to swap with' })),
    by: Type.Optional(Type.String({ description: 'Who catches the player' })),
    action: Type.String({ description: 'What to post' }),
  }),
);
