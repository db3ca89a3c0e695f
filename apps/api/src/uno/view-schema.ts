// The view of a table, as a seat or a spectator sees it.
import type { RoomView } from '@arbitro/domain-uno';
import { Type, type TSchema } from 'typebox';
import { named } from '../http/named-schemas.js';
import { integer, integerOrNull, StringOrNull } from '../http/schema-helpers.js';
import { TableEvent } from './event-schema.js';
import { Cards, Choice, Player } from './player-schemas.js';
import { Rule } from './rule-schemas.js';

const objectOrNull = (schema: TSchema): TSchema => ({ ...schema, type: ['object', 'null'] });

export const Table = named(
  'Table',
  Type.Unsafe<RoomView>(
    Type.Object(
      {
        id: Type.String(),
        version: integer('Rises with each change'),
        status: Type.Enum(['waiting', 'playing', 'round-over', 'over'], { type: 'string' }),
        rules: Type.Array(Rule),
        round: Type.Integer(),
        points: integer('The score that wins the match'),
        top: { ...StringOrNull, description: 'With the colour called, if it is wild' },
        direction: integer('1 follows the order of players; -1 goes against it'),
        turn: { ...StringOrNull, description: 'Whoever the dealer waits for' },
        penalty: integer('The cards that wait for that player'),
        pile: Type.Optional(integer('The cards in the draw pile')),
        discards: Type.Optional({
          ...Cards,
          description: 'Since the last shuffle; the top is last',
        }),
        challenges: Type.Optional(Type.Boolean({ description: 'Whether a +4 may be challenged' })),
        winner: {
          ...StringOrNull,
          description: 'Of the round; or of the match, once that is over',
        },
        players: Type.Array(Player),
        you: objectOrNull(
          Type.Object({
            name: Type.String(),
            hand: Cards,
            drawn: Type.Optional({
              ...StringOrNull,
              description: 'The card that you have just drawn',
            }),
            actions: Type.Array(Type.String()),
            choices: Type.Array(Choice, { description: 'The actions as data, in the same order' }),
          }),
        ),
        stopped: Type.Optional(
          Type.String({ description: 'Why the rules leave nobody an action' }),
        ),
        host: StringOrNull,
        seats: integer('How many may sit here'),
        pace: Type.Integer(),
        level: Type.Optional({ ...StringOrNull, description: 'Of its bots, if one was named' }),
        clock: Type.Optional(
          objectOrNull(
            Type.Object({
              seconds: Type.Integer(),
              in: integerOrNull('Milliseconds left to the person in turn; null while it stands'),
            }),
          ),
        ),
        missedTurn: Type.Optional(
          Type.Boolean({
            description:
              'Whether the clock ran out on your last turn. A second miss gives your seat to a bot',
          }),
        ),
        calls: Type.Optional(Type.Boolean({ description: 'Whether players have to call UNO' })),
        rounds: Type.Optional(integerOrNull('The match ends after this many at the latest')),
        latecomers: Type.Optional(
          Type.Boolean({ description: 'Whether people may ask for a seat after the deal' }),
        ),
        queue: Type.Optional(
          Type.Array(Type.String(), { description: 'The people who get a seat at the next deal' }),
        ),
        queued: Type.Optional(
          Type.Union([Type.String(), Type.Null()], {
            description: 'Your name, if you are in the queue',
          }),
        ),
        news: Type.Array(
          Type.Object({
            id: Type.Integer(),
            text: Type.String(),
            event: Type.Optional(TableEvent),
          }),
          { description: 'All of the latest change, and up to 20 items before it, oldest first' },
        ),
        handOver: objectOrNull(
          Type.Object({
            name: Type.String(),
            in: integer('Milliseconds until a bot may be given this seat'),
          }),
        ),
        rematch: {
          ...StringOrNull,
          description: "The next match's table, where the same tokens work",
        },
      },
      { description: 'The table, as this seat or a spectator may see it' },
    ),
  ),
);
