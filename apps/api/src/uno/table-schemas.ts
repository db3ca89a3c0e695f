import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { problemsMeaning } from '../http/problem-schema.js';
import { RuleChoice } from './log-schemas.js';
import { Table } from './view-schema.js';

const closed = { additionalProperties: false };
const Name = Type.String({ description: 'One word of up to 40 characters', examples: ['Ada'] });
const Level = Type.String({ description: 'random, house (the default) or expert' });
const whole = (description: string): Type.TInteger => Type.Integer({ description });

export const problems = problemsMeaning({
  401: "A seat's token is missing or wrong",
  403: "Another player's action, or the host's",
  404: 'No such table',
  409: 'The table is full, this is not the time, or its rules or bots are unknown here or leave no way on',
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
      level: Type.Optional(Level),
      clock: Type.Optional(whole('Seconds for each move of a person, 5 to 600; off by default')),
      rounds: Type.Optional(whole('The match also ends after this many, 1 to 1,000')),
    },
    { ...closed, description: 'By default the official preset, with challenges and calls' },
  ),
);

export const PlayerName = named('PlayerName', Type.Object({ name: Name }, closed));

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
    closed,
  ),
);

export const NewBot = named(
  'NewBot',
  Type.Object({ name: Type.Optional(Name), level: Type.Optional(Level) }, closed),
);

export const Rematch = named(
  'Rematch',
  Type.Object(
    {
      deal: Type.Optional(
        Type.Boolean({ description: 'If false, the new table waits for players' }),
      ),
    },
    closed,
  ),
);

export const NewAction = named(
  'NewAction',
  Type.Object(
    { action: Type.String({ description: 'One of you.actions', examples: ['5 red Ada'] }) },
    closed,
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
