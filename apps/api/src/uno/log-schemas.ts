import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { StringOrNull, textResponse } from '../http/schema-helpers.js';

export const Log = Type.String({
  description: "A log's bytes, up to 5 MB, under any content type",
  examples: ['2 players\nAlice\nBob\n7 red\n5 red Alice\n'],
});

export const Transcript = textResponse('text/plain', 'The transcript');

const Fault = named(
  'Fault',
  Type.Object({
    line: Type.Integer(),
    verdict: Type.String(),
    code: Type.String(),
    message: Type.String(),
    rule: Type.Optional(Type.String({ description: 'The rule behind a house-rule' })),
  }),
);

export const Report = named(
  'Report',
  Type.Object(
    {
      status: Type.Enum(['clean', 'faults'], { type: 'string' }),
      moves: Type.Integer(),
      winner: StringOrNull,
      next: StringOrNull,
      hands: Type.Immutable(
        Type.Array(Type.Object({ player: Type.String(), cards: Type.Integer() })),
      ),
      faults: Type.Immutable(Type.Array(Fault, { description: 'The first 1,000' })),
      faultCount: Type.Integer(),
      rounds: Type.Optional(Type.Integer({ description: 'How many began' })),
      scores: Type.Optional(
        Type.Immutable(Type.Array(Type.Object({ player: Type.String(), points: Type.Integer() }))),
      ),
      matchWinner: Type.Optional(StringOrNull),
    },
    { description: 'The illegal moves, and the table at the end' },
  ),
);
