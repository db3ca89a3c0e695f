import { Ports, UseCases } from '@arbitro/adapters/inversify';
import type { Inference, OutputSink, RuleSet, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { ExitStatus, Messages, plural } from '../messages.js';
import { describeError, describeWarning, LogOpener, displayNameOf } from './log-opener.js';

/** The command-line options that select these rules. */
const formatAsOptions = (rules: RuleSet): string =>
  rules.length === 0 ? '--preset kata' : rules.map((rule) => `--rule ${rule}`).join(' ');

const EXIT_STATUSES = {
  found: ExitStatus.ok,
  none: ExitStatus.faults,
  unreadable: ExitStatus.badInput,
};

/** `uno infer FILE` prints the fewest rules under which a log has no faults. */
@injectable()
export class InferCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(LogOpener) private readonly logOpener: LogOpener,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path: string, { format }: { readonly format: 'text' | 'json' }): Promise<number> {
    const inference = await this.uno.inferRules(this.logOpener.open(path), {
      onWarning: (warning) => this.messages.writeLine(describeWarning(path, warning)),
    });
    if (format === 'json') await this.output.write(`${JSON.stringify(inference)}\n`);
    else await this.writeAsText(path, inference);
    return EXIT_STATUSES[inference.status];
  }

  private writeAsText(path: string, inference: Inference): Promise<void> {
    if (inference.status === 'found')
      return this.output.write(`${formatAsOptions(inference.rules)}\n`);
    if (inference.status === 'unreadable')
      return this.messages.writeLine(describeError(path, inference.error));
    const { line, rules, fault, closest } = inference;
    const parts = [
      'no rules make this log clean',
      `${formatAsOptions(closest!.rules)} comes closest, with ${plural(closest!.faultCount, 'fault')}`,
      `${formatAsOptions(rules)} gets furthest, to line ${line}: ${fault.message}`,
    ];
    return this.messages.writeLine(`${displayNameOf(path)}:${line}: ${parts.join('; ')}`);
  }
}
