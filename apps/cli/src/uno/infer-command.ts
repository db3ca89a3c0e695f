import { Ports, UseCases } from '@arbitro/adapters/inversify';
import type { Inference, OutputSink, RuleSet, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Messages, plural, ExitStatus } from '../messages.js';
import { describeError, describeWarning, Logs, nameOf } from './logs.js';

const asOptions = (rules: RuleSet): string =>
  rules.map((rule) => `--rule ${rule}`).join(' ') || '--preset kata';

const STATUSES = { found: ExitStatus.ok, none: ExitStatus.faults, unreadable: ExitStatus.badInput };

/** `uno infer FILE` */
@injectable()
export class InferCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Logs) private readonly logs: Logs,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path: string, { format }: { readonly format: 'text' | 'json' }): Promise<number> {
    const inference = await this.uno.inferRules(this.logs.open(path), {
      onWarning: (warning) => this.messages.writeLine(describeWarning(path, warning)),
    });
    if (format === 'json') await this.output.write(`${JSON.stringify(inference)}\n`);
    else await this.tell(path, inference);
    return STATUSES[inference.status];
  }

  private tell(path: string, inference: Inference): Promise<void> {
    if (inference.status === 'found') return this.output.write(`${asOptions(inference.rules)}\n`);
    if (inference.status === 'unreadable')
      return this.messages.writeLine(describeError(path, inference.error));
    const { line, rules, fault, closest } = inference;
    const parts = [
      'no rules make this log clean',
      `${asOptions(closest!.rules)} comes closest, with ${plural(closest!.faultCount, 'fault')}`,
      `${asOptions(rules)} gets furthest, to line ${line}: ${fault.message}`,
    ];
    return this.messages.writeLine(`${nameOf(path)}:${line}: ${parts.join('; ')}`);
  }
}
