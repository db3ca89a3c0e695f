import { UseCases } from '@arbitro/adapters/inversify';
import { PRESETS, type Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { printable } from '../host/terminal.js';
import { ExitStatus } from '../messages.js';
import { TextOutput } from '../text-output.js';

/** `uno rules` lists the presets and the rules. */
@injectable()
export class RulesCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(TextOutput) private readonly output: TextOutput,
  ) {}

  async run(): Promise<number> {
    const width = Math.max(...this.uno.rules.map(({ name }) => name.length)) + 2;
    const row = (name: string, text: string): string =>
      `  ${name.padEnd(width)}${printable(text)}\n`;
    const presets = Object.entries(PRESETS).map(([name, rules]) =>
      row(name, rules.join(', ') || 'none of the rules (the default)'),
    );
    const rules = this.uno.rules.map(
      ({ name, summary, needs }) =>
        row(name, summary) + (needs.length > 0 ? row('', `Needs ${needs.join(', ')}.`) : ''),
    );
    await this.output.write(
      `Presets (--preset NAME)\n${presets.join('')}\nRules (--rule NAME, --without NAME)\n${rules.join('')}`,
    );
    return ExitStatus.ok;
  }
}
