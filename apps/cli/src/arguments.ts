import { InvalidArgumentError, Option, type Command } from 'commander';

const MAX_SEED = 2 ** 32 - 1;

export const randomSeed = (): number => Math.floor(Math.random() * MAX_SEED);

export const wholeNumberParser =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };

export function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('Expected a number of seconds, above 0 and up to 3600.');
}

export const seedOption = (description: string): Option =>
  new Option('--seed <n>', description).argParser(wholeNumberParser(0, MAX_SEED));

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/** A root command takes one file, so a second word is most likely a mistyped command. */
export function refuseSecondFile(root: Command): void {
  if (root.args.length <= 1) return;
  const names = root.commands.map((command) => command.name()).join(', ');
  root.error(
    `error: expected one file, or a command (${names}), but found '${root.args.join(' ')}'`,
  );
}
