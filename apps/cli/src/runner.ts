import { Ports } from '@arbitro/adapters/inversify';
import { IoError } from '@arbitro/adapters/text';
import { RuleError, type OutputSink } from '@arbitro/domain-uno';
import { Command, CommanderError } from 'commander';
import { inject, injectable } from 'inversify';
import { Messages, ExitStatus } from './messages.js';
import { VERSION } from './version.js';

/** Takes a command's work, which gives the exit status. */
export type Finish = (work: Promise<number>) => Promise<void>;

export interface Program {
  define(root: Command, finish: Finish): void;
}

/** Options may stand before a command's name too, but only those that the command takes. */
function passOptionsOn(root: Command, command: Command): void {
  for (const option of root.options) {
    const key = option.attributeName();
    if (root.getOptionValueSource(key) !== 'cli') continue;
    if (!command.options.some(({ long }) => long === option.long)) {
      root.error(`error: '${command.name()}' does not take the option '${option.long}'`);
    }
    command.setOptionValueWithSource(key, root.getOptionValue(key), 'cli');
  }
}

/** Parses the arguments, runs the command, and turns every failure into one line and a status. */
@injectable()
export class Runner {
  constructor(
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(
    name: string,
    program: Program | Promise<Program>,
    args: readonly string[],
  ): Promise<number> {
    try {
      return await this.dispatch(name, await program, args);
    } catch (error) {
      if (error instanceof IoError && error.code === 'EPIPE') return ExitStatus.ok;
      if (error instanceof IoError) return this.messages.fail(error.message);
      if (error instanceof RuleError) return this.messages.fail(`${name}: ${error.message}`);
      return this.messages.fail(`${name}: internal error: ${String(error)}`);
    }
  }

  private async dispatch(name: string, program: Program, args: readonly string[]): Promise<number> {
    let status: number = ExitStatus.ok;
    let said = '';
    const collect = (text: string): void => void (said += text);
    const root = new Command(name)
      .version(VERSION)
      .enablePositionalOptions()
      .helpCommand(false)
      .hook('preSubcommand', passOptionsOn)
      .configureOutput({ writeOut: collect, writeErr: collect })
      .exitOverride();
    program.define(root, async (work) => void (status = await work));

    try {
      await root.parseAsync(args, { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode !== 0) {
        const cause = said
          .trim()
          .replace(/^error: /, '')
          .replace('\n(', ' (');
        return this.messages.fail(`${name}: ${cause} [see ${name} --help]`);
      }
      await this.output.write(said);
    }
    return status;
  }
}
