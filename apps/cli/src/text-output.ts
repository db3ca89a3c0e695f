import { Ports } from '@arbitro/adapters/inversify';
import type { OutputSink } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from './host/identifiers.js';
import { fitToTerminal, type Terminal } from './host/terminal.js';

/**
 * Standard output for text that people read. At a terminal it wraps long lines between words. Data
 * such as JSON or a log must not be wrapped, so commands write that to the OutputSink directly.
 */
@injectable()
export class TextOutput implements OutputSink {
  constructor(
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.Terminal) private readonly terminal: Terminal,
  ) {}

  async write(text: string): Promise<void> {
    const { terminal } = this;
    await this.output.write(terminal.stdoutIsTty ? await fitToTerminal(text, terminal) : text);
  }
}
