import { Ports } from '@arbitro/adapters/inversify';
import { IoError } from '@arbitro/adapters/text';
import { checkLog, chooseRules, gradeTranscript } from '@arbitro/domain-uno';
import type { LogWarning, OutputSink, RuleChoice } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, Status } from '../messages.js';
import { Progress } from '../progress.js';
import type { CheckedLog } from './formats/format.js';
import { FORMATS } from './formats/index.js';
import { describeWarning, Logs, nameOf } from './logs.js';

interface Options extends RuleChoice {
  readonly format: keyof typeof FORMATS;
  readonly transcripts?: boolean;
}

/** `uno check PATH...` */
@injectable()
export class CheckCommand {
  constructor(
    @inject(Logs) private readonly logs: Logs,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(given: readonly string[], options: Options): Promise<number> {
    const paths = await this.find(given, [options.transcripts ? '.out' : '.uno', '.txt']);
    const format = FORMATS[options.format](this.terminal);
    const progress = new Progress(this.messages, paths.length, 'log');
    const summary = { clean: 0, faults: 0, unreadable: 0 };

    for (const path of paths) {
      const { log, warnings } = await this.check(path, options, progress);
      summary[log.status]++;
      const text = format.log(log);
      if (text !== '' || warnings.length > 0) await progress.erase();
      for (const warning of warnings) await this.messages.say(describeWarning(path, warning));
      if (text !== '') await this.output.write(text);
    }
    await progress.erase();
    await this.output.write(format.end(summary));
    if (summary.unreadable > 0 || paths.length === 0) return Status.badInput;
    return summary.faults > 0 ? Status.faults : Status.ok;
  }

  private async find(given: readonly string[], extensions: readonly string[]): Promise<string[]> {
    const found: string[][] = [];
    for (const path of given) {
      const paths = path === '-' ? [path] : this.files.find(path, extensions);
      if (paths.length === 0)
        await this.messages.say(`${path}: no ${extensions.join(' or ')} file in this folder`);
      found.push(paths);
    }
    return found.flat();
  }

  private async check(
    path: string,
    options: Options,
    progress: Progress,
  ): Promise<{ log: CheckedLog; warnings: LogWarning[] }> {
    const warnings: LogWarning[] = [];
    const opened = this.logs.open(path);
    const reader = this.terminal.errors
      ? progress.track(opened, this.files.size(path) ?? 0)
      : opened;
    try {
      const report = await (options.transcripts ? gradeTranscript : checkLog)(reader, {
        rules: chooseRules(options),
        without: options.without,
        onWarning: (warning) => void warnings.push(warning),
      });
      return { log: { path: nameOf(path), ...report }, warnings };
    } catch (thrown) {
      if (!(thrown instanceof IoError)) throw thrown;
      const error = { line: null, code: 'cannot-read', message: thrown.reason };
      return { log: { path: nameOf(path), status: 'unreadable', error }, warnings };
    }
  }
}
