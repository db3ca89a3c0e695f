import { InvalidArgumentError, Option, type Command } from 'commander';

const MAX_SEED = 2 ** 32 - 1;
const MAX_SECONDS = 3600;

export const randomSeed = (): number => Math.floor(Math.random() * MAX_SEED);

/** Makes a Commander parser for a whole number from `min` to `max`. */
export const wholeNumberParser =
  (min: number, max: number) =>
  (text: string): number => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };

const isDecimal = (text: string): boolean => /^\d*\.?\d+$/.test(text);

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (isDecimal(text) && seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Expected a number of seconds, above 0 and up to ${MAX_SECONDS}.`);
}

export function parseProbability(text: string): number {
  const probability = Number(text);
  if (isDecimal(text) && probability <= 1) return probability;
  throw new InvalidArgumentError('Expected a number from 0 to 1, such as 0.05.');
}

export const seedOption = (description: string): Option =>
  new Option('--seed <n>', description).argParser(wholeNumberParser(0, MAX_SEED));

export const textOrJsonOption = (description: string): Option =>
  new Option('--format <name>', description).choices(['text', 'json']).default('text');

/** The "Examples" section at the end of a command's help. */
export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/**
 * A root command takes one file, so a second argument probably means that the first is a mistyped
 * command.
 */
export function refuseSecondFile(root: Command): void {
  if (root.args.length <= 1) return;
  const names = root.commands.map((command) => command.name()).join(', ');
  root.error(
    `error: expected one file, or a command (${names}), but found '${root.args.join(' ')}'`,
  );
}
