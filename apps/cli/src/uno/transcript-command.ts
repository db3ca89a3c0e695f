import { UseCases, type RefereeLog } from '@arbitro/adapters/inversify';
import type { RuleChoice, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, ExitStatus } from '../messages.js';
import { describeError, describeWarning, Logs } from './logs.js';
import { TypedLog } from './typed-log.js';

/** `uno [FILE]` */
@injectable()
export class TranscriptCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(UseCases.RefereeLog) private readonly refereeLog: RefereeLog,
    @inject(Logs) private readonly logs: Logs,
    @inject(TypedLog) private readonly typed: TypedLog,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', choice: RuleChoice): Promise<number> {
    const rules = { rules: this.uno.chooseRules(choice), without: choice.without };
    if (path === '-' && this.terminal.stdinIsTty) return this.typed.run(rules);
    const error = await this.refereeLog(this.logs.open(path), {
      ...rules,
      onWarning: (warning) => this.messages.writeLine(describeWarning(path, warning)),
    });
    return error ? this.messages.fail(describeError(path, error)) : ExitStatus.ok;
  }
}
