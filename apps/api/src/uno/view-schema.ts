// A table, as a seat or a spectator sees it.
import { COLOURS, FACES, type RoomView } from '@arbitro/domain-uno';
import { Type, type TSchema } from 'typebox';
import { named } from '../http/named-schemas.js';
import { NameOrNull, Rule } from './log-schemas.js';

const Cards = Type.Array(Type.String({ examples: ['5 red', 'joker'] }));
const whole = (description: string): Type.TInteger => Type.Integer({ description });
const wholeOrNull = (description: string): TSchema => ({ type: ['integer', 'null'], description });
const orNull = (schema: TSchema): TSchema => ({ ...schema, type: ['object', 'null'] });

const Player = named(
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

/** The fields of each kind of event. Those that are in no news, such as `turn`, are left out. */
const EVENT_FIELDS = {
  dealt: 'round, player, card',
  played: 'player, card, cards',
  drew: 'player, count, cards',
  'penalty-waiting': 'count',
  caught: 'player, by',
  challenged: 'player, accused, outcome',
  swapped: 'player, other',
  scored: 'player, points, total',
  'passed-over, passed, called, won, match-won': 'player',
  'sat-down, left, bot-took-seat, came-back, clock-ran-out': 'player',
  ended: 'by, winner',
  'bots-stopped': 'code, reason',
  'reversed, rotated': 'none',
};

const TableEvent = named(
  'TableEvent',
  Type.Object(
    {
      kind: Type.String({ description: 'Later releases may add kinds' }),
      player: Type.Optional(Type.String()),
      card: Type.Optional(Card),
      cards: Type.Optional(whole("The size of the player's hand afterwards")),
      count: Type.Optional(whole('The cards that were drawn, or are waiting')),
      round: Type.Optional(Type.Integer()),
      by: Type.Optional({ ...NameOrNull, description: 'Who caught, or ended the match' }),
      accused: Type.Optional(Type.String()),
      outcome: Type.Optional(Type.Enum(['won', 'lost'], { type: 'string' })),
      other: Type.Optional(Type.String()),
      points: Type.Optional(whole('Scored in this round')),
      total: Type.Optional(Type.Integer()),
      winner: Type.Optional(NameOrNull),
      code: Type.Optional(Type.String({ description: 'endless-round, rule-failed or no-way-on' })),
      reason: Type.Optional(Type.String()),
    },
    {
      description: `The fields of each kind:\n${Object.entries(EVENT_FIELDS)
        .map(([kinds, fields]) => `- ${kinds}: ${fields}`)
        .join('\n')}`,
    },
  ),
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
          description: 'Of the round; or of the match, once that is over',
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
        level: Type.Optional({ ...NameOrNull, description: 'Of its bots, if one was named' }),
        clock: Type.Optional(
          orNull(
            Type.Object({
              seconds: Type.Integer(),
              in: wholeOrNull('Milliseconds left to the person in turn; null while it stands'),
            }),
          ),
        ),
        rounds: Type.Optional(wholeOrNull('The match ends after this many at the latest')),
        news: Type.Array(
          Type.Object({
            id: Type.Integer(),
            text: Type.String(),
            event: Type.Optional(TableEvent),
          }),
          { description: 'All of the latest change, and up to 20 items before it, oldest first' },
        ),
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
