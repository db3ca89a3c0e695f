import { UseCases, type RefereeLog } from '@arbitro/adapters/inversify';
import type { RuleChoice, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages } from '../messages.js';
import { InteractiveReferee } from './interactive-referee.js';
import { describeError, describeWarning, LogOpener } from './log-opener.js';
import { logRulesOf } from './rule-options.js';

/** `uno [FILE]` prints the transcript of a log: its lines, with the referee's remarks. */
@injectable()
export class TranscriptCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(UseCases.RefereeLog) private readonly refereeLog: RefereeLog,
    @inject(LogOpener) private readonly logOpener: LogOpener,
    @inject(InteractiveReferee) private readonly interactiveReferee: InteractiveReferee,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', choice: RuleChoice): Promise<number> {
    const rules = logRulesOf(this.uno, choice);
    if (path === '-' && this.terminal.stdinIsTty) return this.interactiveReferee.run(rules);
    const error = await this.refereeLog(this.logOpener.open(path), {
      ...rules,
      onWarning: (warning) => this.messages.writeLine(describeWarning(path, warning)),
    });
    return error ? this.messages.fail(describeError(path, error)) : ExitStatus.ok;
  }
}
