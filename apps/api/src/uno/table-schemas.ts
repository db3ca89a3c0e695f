import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { integer, NO_OTHER_FIELDS } from '../http/schema-helpers.js';
import { RuleParameters } from './rule-schemas.js';
import { Table } from './view-schema.js';

const Name = Type.String({ description: 'One word of up to 40 characters', examples: ['Ada'] });
const Level = Type.String({ description: 'random, house (the default) or expert' });

export const TableId = Type.Object({ id: Type.String() });

export const NewTable = named(
  'NewTable',
  Type.Object(
    {
      name: Name,
      bots: Type.Optional(Type.Integer({ minimum: 0, maximum: 9 })),
      ...RuleParameters.properties,
      cards: Type.Optional(integer('Dealt to each player; 7 by default')),
      points: Type.Optional(integer('The score that wins the match; 500 by default')),
      challenges: Type.Optional(Type.Boolean()),
      calls: Type.Optional(Type.Boolean()),
      pace: Type.Optional(
        Type.Integer({
          minimum: 0,
          maximum: 60_000,
          description: 'Milliseconds before a bot acts; 900 by default',
        }),
      ),
      level: Type.Optional(Level),
      clock: Type.Optional(
        integer('Seconds for each move of a person, 5 to 604,800 (a week); off by default'),
      ),
      rounds: Type.Optional(integer('The match also ends after this many, 1 to 1,000')),
      latecomers: Type.Optional(
        Type.Boolean({
          description: 'Whether people may ask for a seat after the deal; off by default',
        }),
      ),
    },
    {
      ...NO_OTHER_FIELDS,
      description: 'By default the official preset, with challenges and calls',
    },
  ),
);

export const PlayerName = named('PlayerName', Type.Object({ name: Name }, NO_OTHER_FIELDS));

export const NewSeat = named(
  'NewSeat',
  Type.Object(
    {
      name: Name,
      token: Type.Optional(
        Type.String({
          minLength: 22,
          maxLength: 200,
          pattern: '^[!-~]*$',
          description: 'A random secret of your own. With it, a retry gets the same seat',
        }),
      ),
    },
    NO_OTHER_FIELDS,
  ),
);

export const NewBot = named(
  'NewBot',
  Type.Object({ name: Type.Optional(Name), level: Type.Optional(Level) }, NO_OTHER_FIELDS),
);

export const Rematch = named(
  'Rematch',
  Type.Object(
    {
      deal: Type.Optional(
        Type.Boolean({ description: 'If false, the new table waits for players' }),
      ),
    },
    NO_OTHER_FIELDS,
  ),
);

export const NewAction = named(
  'NewAction',
  Type.Object(
    { action: Type.String({ description: 'One of you.actions', examples: ['5 red Ada'] }) },
    NO_OTHER_FIELDS,
  ),
);

export const Seated = named(
  'Seated',
  Type.Object(
    { token: Type.String({ description: 'The only proof of the seat, given once' }), table: Table },
    { description: 'A new seat' },
  ),
);
