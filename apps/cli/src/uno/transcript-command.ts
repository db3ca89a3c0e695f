import { UseCases, type RefereeLog } from '@arbitro/adapters/inversify';
import { chooseRules, type RuleChoice } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, Status } from '../messages.js';
import { describeError, describeWarning, Logs } from './logs.js';

const WELCOME = `Type the game: "3 players", a name a line, the opening card ("7 red"),
then moves ("5 red Alice", "draw Bob", "joker blue Carol"). Ctrl-D ends it.
`;

/** `uno [FILE]` */
@injectable()
export class TranscriptCommand {
  constructor(
    @inject(UseCases.RefereeLog) private readonly refereeLog: RefereeLog,
    @inject(Logs) private readonly logs: Logs,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', choice: RuleChoice): Promise<number> {
    const isTyped = path === '-' && this.terminal.input;
    if (isTyped) await this.messages.write(WELCOME);
    const error = await this.refereeLog(this.logs.open(path), {
      rules: chooseRules(choice),
      echo: !(isTyped && this.terminal.output),
      onWarning: (warning) => this.messages.say(describeWarning(path, warning)),
      askAgain: isTyped
        ? ({ message }) => this.messages.say(`Type that line again: ${message}`)
        : undefined,
    });
    return error ? this.messages.fail(describeError(path, error)) : Status.ok;
  }
}
