import { PRESETS } from '@arbitro/domain-uno';
import type { LogRules, OfferedRule, PresetName, RuleChoice, Uno } from '@arbitro/domain-uno';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseArgs } from 'node:util';

/**
 * Finds the value of `--rules-from` before Commander parses the arguments. The file must be loaded
 * first, because an earlier `--rule` may name one of its rules.
 */
export function findRulesFile(args: readonly string[]): string | undefined {
  if (!args.some((arg) => arg.startsWith('--rules-from'))) return undefined;
  const options = { 'rules-from': { type: 'string' } } as const;
  const file = parseArgs({ args: [...args], options, strict: false }).values['rules-from'];
  return typeof file === 'string' ? file : undefined;
}

export const withRulesFrom = (command: Command): Command =>
  command.option('--rules-from <file>', 'know the rules that this JavaScript module exports');

/** Adds `--preset`, `--rule`, `--without` and `--rules-from` to a command. */
export function withRuleOptions(
  command: Command,
  rules: readonly OfferedRule[],
  defaultPreset: PresetName = 'kata',
): Command {
  const names: readonly string[] = rules.map(({ name }) => name);
  function appendRuleName(name: string, earlier: readonly string[] = []): string[] {
    if (names.includes(name)) return [...earlier, name];
    throw new InvalidArgumentError(
      `The rules are ${names.join(', ')}. A rule of your own needs --rules-from.`,
    );
  }
  return withRulesFrom(
    command
      .addOption(
        new Option('--preset <name>', 'the rules to start from')
          .choices(Object.keys(PRESETS))
          .default(defaultPreset),
      )
      .option('--rule <name>', 'add a rule (repeats; see "uno rules")', appendRuleName)
      .option('--without <name>', 'drop a rule (repeats)', appendRuleName),
  );
}

/**
 * The rules for reading a log. `without` is passed on, because a log can also name rules itself.
 */
export const logRulesOf = (uno: Uno, choice: RuleChoice): LogRules => ({
  rules: uno.chooseRules(choice),
  without: choice.without,
});
