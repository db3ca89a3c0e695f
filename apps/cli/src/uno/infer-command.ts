import { Ports } from '@arbitro/adapters/inversify';
import { inferRules, type OutputSink, type RuleSet } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Messages, Status } from '../messages.js';
import { describeError, describeWarning, Logs, nameOf } from './logs.js';

const asOptions = (rules: RuleSet): string =>
  rules.map((rule) => `--rule ${rule}`).join(' ') || '--preset kata';

/** `uno infer FILE` */
@injectable()
export class InferCommand {
  constructor(
    @inject(Logs) private readonly logs: Logs,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path: string): Promise<number> {
    const inference = await inferRules(this.logs.open(path), {
      onWarning: (warning) => this.messages.say(describeWarning(path, warning)),
    });
    if (inference.status === 'unreadable')
      return this.messages.fail(describeError(path, inference.error));
    if (inference.status === 'found') {
      await this.output.write(`${asOptions(inference.rules)}\n`);
      return Status.ok;
    }
    const { line, rules, fault } = inference;
    const furthest = `${asOptions(rules)} gets furthest, to line ${line}: ${fault.message}`;
    await this.messages.say(`${nameOf(path)}:${line}: no rules make this log clean; ${furthest}`);
    return Status.faults;
  }
}
