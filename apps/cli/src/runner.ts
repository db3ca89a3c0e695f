import { IoError } from '@arbitro/adapters/text';
import { RuleError } from '@arbitro/domain-uno';
import { Command, CommanderError } from 'commander';
import { inject, injectable } from 'inversify';
import { ExitStatus, Messages } from './messages.js';
import { TextOutput } from './text-output.js';
import { VERSION } from './version.js';

/** A command's action passes its work to this function. The result becomes the exit status. */
export type ExitWith = (work: Promise<number>) => Promise<void>;

/** Declares the commands and options of one executable, such as `uno`. */
export interface CliDefinition {
  define(root: Command, exitWith: ExitWith): void;
}

/** Removes the "error: " from a message of Commander, and puts its suggestion on the same line. */
const toOneLine = (message: string): string =>
  message
    .trim()
    .replace(/^error: /, '')
    .replace('\n(', ' (');

/**
 * An option may come before the command's name, as in `uno --rule stacking check`. This copies such
 * options to the command, and refuses those that the command does not take.
 */
function forwardRootOptions(root: Command, command: Command): void {
  for (const option of root.options) {
    const key = option.attributeName();
    if (root.getOptionValueSource(key) !== 'cli') continue;
    if (!command.options.some(({ long }) => long === option.long)) {
      root.error(`error: '${command.name()}' does not take the option '${option.long}'`);
    }
    command.setOptionValueWithSource(key, root.getOptionValue(key), 'cli');
  }
}

/**
 * Parses the arguments, runs the command, and turns every failure into a message and an exit
 * status.
 */
@injectable()
export class Runner {
  constructor(
    @inject(TextOutput) private readonly output: TextOutput,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(
    name: string,
    definition: CliDefinition | Promise<CliDefinition>,
    args: readonly string[],
  ): Promise<number> {
    try {
      return await this.dispatch(name, await definition, args);
    } catch (error) {
      // The reader has closed the pipe, as in `uno big.uno | head`. That is a normal way to end.
      if (error instanceof IoError && error.code === 'EPIPE') return ExitStatus.ok;
      if (error instanceof IoError) return this.messages.fail(error.message);
      if (error instanceof RuleError) return this.messages.fail(`${name}: ${error.message}`);
      return this.messages.fail(`${name}: internal error: ${String(error)}`);
    }
  }

  private async dispatch(
    name: string,
    definition: CliDefinition,
    args: readonly string[],
  ): Promise<number> {
    let status: number = ExitStatus.ok;
    // Commander would print and exit by itself. Its text is collected, and written through the
    // ports.
    let commanderOutput = '';
    const collect = (text: string): void => {
      commanderOutput += text;
    };
    const root = new Command(name)
      .version(VERSION)
      .enablePositionalOptions()
      .helpCommand(false)
      .hook('preSubcommand', forwardRootOptions)
      .configureOutput({ writeOut: collect, writeErr: collect })
      .exitOverride();
    definition.define(root, async (work) => {
      status = await work;
    });

    try {
      await root.parseAsync(args, { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode !== 0)
        return this.messages.fail(`${name}: ${toOneLine(commanderOutput)} [see ${name} --help]`);
      // Commander also throws after --help and --version, with the exit code 0.
      await this.output.write(commanderOutput);
    }
    return status;
  }
}
