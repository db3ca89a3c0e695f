import { PRESETS, type OfferedRule, type PresetName } from '@arbitro/domain-uno';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseArgs } from 'node:util';

/** Read ahead of the other options, since `--rule` may come first and name one of its rules. */
export function rulesFileIn(args: readonly string[]): string | undefined {
  if (!args.some((arg) => arg.startsWith('--rules-from'))) return undefined;
  const options = { 'rules-from': { type: 'string' } } as const;
  const file = parseArgs({ args: [...args], options, strict: false }).values['rules-from'];
  return typeof file === 'string' ? file : undefined;
}

export const withRulesFrom = (command: Command): Command =>
  command.option('--rules-from <file>', 'know the rules that this JavaScript module exports');

export function withRuleOptions(
  command: Command,
  rules: readonly OfferedRule[],
  preset: PresetName = 'kata',
): Command {
  const names: readonly string[] = rules.map(({ name }) => name);
  function addRule(name: string, earlier: readonly string[] = []): string[] {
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
          .default(preset),
      )
      .option('--rule <name>', 'add a rule (repeats; see "uno rules")', addRule)
      .option('--without <name>', 'drop a rule (repeats)', addRule),
  );
}
