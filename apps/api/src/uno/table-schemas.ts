import { COLOURS, FACES, type RoomView } from '@arbitro/domain-uno';
import { Type, type TSchema } from 'typebox';
import { named } from '../http/named-schemas.js';
import { problemsMeaning } from '../http/problem-schema.js';
import { NameOrNull, Rule, RuleChoice } from './log-schemas.js';

const closed = { additionalProperties: false };
const Name = Type.String({ description: 'One word of up to 40 characters', examples: ['Ada'] });
const Cards = Type.Array(Type.String({ examples: ['5 red', 'joker'] }));
const whole = (description: string): Type.TInteger => Type.Integer({ description });
const orNull = (schema: TSchema): TSchema => ({ ...schema, type: ['object', 'null'] });

export const problems = problemsMeaning({
  401: "A seat's token is missing or wrong",
  403: "Another player's action, or the host's",
  404: 'No such table',
  409: 'The table is full, this is not the time, or its rules are unknown here or leave no way on',
  422: 'An illegal action, a bad name or option, or a reused key',
});

export const TableId = Type.Object({ id: Type.String() });

export const NewTable = named(
  'NewTable',
  Type.Object(
    {
      name: Name,
      bots: Type.Optional(Type.Integer({ minimum: 0, maximum: 9 })),
      ...RuleChoice.properties,
      cards: Type.Optional(whole('Dealt to each player; 7 by default')),
      points: Type.Optional(whole('The score that wins the match; 500 by default')),
      challenges: Type.Optional(Type.Boolean()),
      calls: Type.Optional(Type.Boolean()),
      pace: Type.Optional(
        Type.Integer({
          minimum: 0,
          maximum: 5000,
          description: 'Milliseconds before a bot acts; 900 by default',
        }),
      ),
    },
    { ...closed, description: 'By default the official preset, with challenges and calls' },
  ),
);

export const PlayerName = named('PlayerName', Type.Object({ name: Name }, closed));

export const NewAction = named(
  'NewAction',
  Type.Object(
    { action: Type.String({ description: 'One of you.actions', examples: ['5 red Ada'] }) },
    closed,
  ),
);

const Player = named(
  'Player',
  Type.Object({
    name: Type.String(),
    bot: Type.Boolean(),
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

const Card = named(
  'Card',
  Type.Object(
    { face: Type.Enum(FACES, { type: 'string' }), colour: Type.Enum(COLOURS, { type: 'string' }) },
    { description: 'On a wild, the colour is the one called' },
  ),
);

const Choice = named(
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

export const Table = named(
  'Table',
  Type.Unsafe<RoomView>(
    Type.Object(
      {
        id: Type.String(),
        version: whole('Rises with each change'),
        status: Type.Enum(['waiting', 'playing', 'round-over', 'over'], { type: 'string' }),
        rules: Type.Array(Rule),
        round: Type.Integer(),
        points: whole('The score that wins the match'),
        top: { ...NameOrNull, description: 'With the colour called, if it is wild' },
        direction: whole('1 follows the order of players; -1 goes against it'),
        turn: { ...NameOrNull, description: 'Whoever the dealer waits for' },
        penalty: whole('The cards that wait for that player'),
        pile: Type.Optional(whole('The cards in the draw pile')),
        discards: Type.Optional({
          ...Cards,
          description: 'Since the last shuffle; the top is last',
        }),
        challenges: Type.Optional(Type.Boolean({ description: 'Whether a +4 may be challenged' })),
        winner: {
          ...NameOrNull,
          description: 'Of the round; and so of the match, once that is over',
        },
        players: Type.Array(Player),
        you: orNull(
          Type.Object({
            name: Type.String(),
            hand: Cards,
            drawn: Type.Optional({
              ...NameOrNull,
              description: 'The card that you have just drawn',
            }),
            actions: Type.Array(Type.String()),
            choices: Type.Array(Choice, { description: 'The actions as data, in the same order' }),
          }),
        ),
        stopped: Type.Optional(
          Type.String({ description: 'Why the rules leave nobody an action' }),
        ),
        host: NameOrNull,
        seats: whole('How many may sit here'),
        pace: Type.Integer(),
        news: Type.Array(Type.Object({ id: Type.Integer(), text: Type.String() }), {
          description: 'The latest things that happened, oldest first',
        }),
        handOver: orNull(
          Type.Object({
            name: Type.String(),
            in: whole('Milliseconds until a bot may be given this seat'),
          }),
        ),
        rematch: {
          ...NameOrNull,
          description: "The next match's table, where the same tokens work",
        },
      },
      { description: 'The table, as this seat or a spectator may see it' },
    ),
  ),
);

export const Seated = named(
  'Seated',
  Type.Object(
    { token: Type.String({ description: 'The only proof of the seat, given once' }), table: Table },
    { description: 'A new seat' },
  ),
);

export const text = (type: string, description: string): object => ({
  description,
  content: { [type]: { schema: Type.String() } },
});
