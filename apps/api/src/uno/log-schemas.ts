import { PRESETS, type OfferedRule, type PresetName, type RuleName } from '@arbitro/domain-uno';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';

/** Its names depend on the server's own rules, so `ruleSchema` makes what this refers to. */
export const Rule = Type.Unsafe<RuleName>({ $ref: 'Rule#' });

export const ruleSchema = (rules: readonly OfferedRule[]): object => ({
  $id: 'Rule',
  type: 'string',
  enum: rules.map(({ name }) => name),
});

const Rules = Type.Array(Rule);
export const NameOrNull = Type.Unsafe<string | null>({ type: ['string', 'null'] });

export const RuleChoice = Type.Object(
  {
    preset: Type.Optional(Type.Unsafe<PresetName>({ type: 'string', enum: Object.keys(PRESETS) })),
    rule: Type.Optional(Rules),
    without: Type.Optional(Rules),
  },
  { additionalProperties: false },
);

export const OfferedRules = named(
  'OfferedRules',
  Type.Object(
    {
      rules: Type.Immutable(
        Type.Array(
          Type.Object({
            name: Rule,
            summary: Type.String({ description: 'A sentence for players' }),
            needs: Type.Immutable(
              Type.Array(Rule, { description: 'The rules that come on with it' }),
            ),
          }),
        ),
      ),
    },
    { description: "Arbitro's rules, and then the server's own" },
  ),
);

export const Log = Type.String({
  description: "A log's bytes, up to 5 MB, under any content type",
  examples: ['2 players\nAlice\nBob\n7 red\n5 red Alice\n'],
});

export const Transcript = {
  description: 'The transcript',
  content: { 'text/plain': { schema: Type.String() } },
};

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
      winner: NameOrNull,
      next: NameOrNull,
      hands: Type.Immutable(
        Type.Array(Type.Object({ player: Type.String(), cards: Type.Integer() })),
      ),
      faults: Type.Immutable(Type.Array(Fault, { description: 'The first 1,000' })),
      faultCount: Type.Integer(),
      rounds: Type.Optional(Type.Integer({ description: 'How many began' })),
      scores: Type.Optional(
        Type.Immutable(Type.Array(Type.Object({ player: Type.String(), points: Type.Integer() }))),
      ),
      matchWinner: Type.Optional(NameOrNull),
    },
    { description: 'The illegal moves, and the table at the end' },
  ),
);
