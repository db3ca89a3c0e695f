import { Ports } from '@arbitro/adapters/inversify';
import { PRESETS, RULE_SUMMARIES, type OutputSink } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Status } from '../messages.js';

const row = (name: string, text: string): string => `  ${name.padEnd(17)}${text}\n`;

/** `uno rules` */
@injectable()
export class RulesCommand {
  constructor(@inject(Ports.OutputSink) private readonly output: OutputSink) {}

  async run(): Promise<number> {
    const presets = Object.entries(PRESETS).map(([name, rules]) =>
      row(name, rules.join(', ') || 'none of the rules (the default)'),
    );
    const rules = Object.entries(RULE_SUMMARIES).map(([name, summary]) => row(name, summary));
    await this.output.write(
      `Presets (--preset NAME)\n${presets.join('')}\nRules (--rule NAME, --without NAME)\n${rules.join('')}`,
    );
    return Status.ok;
  }
}
