import { PRESETS, type OfferedRule, type PresetName, type RuleName } from '@arbitro/domain-uno';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { NO_OTHER_FIELDS } from '../http/schema-helpers.js';

/**
 * The name of a rule. The valid names depend on `--rules-from`, so this is only a reference.
 * `createRuleSchema` makes the schema itself at start-up.
 */
export const Rule = Type.Unsafe<RuleName>({ $ref: 'Rule#' });

export const createRuleSchema = (rules: readonly OfferedRule[]): object => ({
  $id: 'Rule',
  type: 'string',
  enum: rules.map(({ name }) => name),
});

const Rules = Type.Array(Rule);

/** The parameters with which a request chooses its rules. */
export const RuleParameters = Type.Object(
  {
    preset: Type.Optional(Type.Unsafe<PresetName>({ type: 'string', enum: Object.keys(PRESETS) })),
    rule: Type.Optional(Rules),
    without: Type.Optional(Rules),
  },
  NO_OTHER_FIELDS,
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
