import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { IoError } from '@arbitro/adapters/text';
import type { LogWarning, OutputSink, RuleChoice, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { join, parse } from 'node:path';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, ExitStatus } from '../messages.js';
import { ProgressBar } from '../progress-bar.js';
import type { CheckedLog } from './formats/format.js';
import { FORMATS } from './formats/index.js';
import { describeWarning, Logs, nameOf } from './logs.js';

interface Options extends RuleChoice {
  readonly format: keyof typeof FORMATS;
  readonly transcripts?: boolean;
  readonly logs?: string;
}

/** `uno check PATH...` */
@injectable()
export class CheckCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Logs) private readonly logs: Logs,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(given: readonly string[], options: Options): Promise<number> {
    if (
      options.logs !== undefined &&
      !this.files.list(options.logs).some((name) => name.endsWith('.uno'))
    )
      return this.messages.fail(`${options.logs}: expected a folder with .uno logs`);
    const paths = await this.find(given, [options.transcripts ? '.out' : '.uno', '.txt']);
    const format = FORMATS[options.format](this.terminal);
    const progress = new ProgressBar(this.messages, paths.length, 'log');
    const summary = { clean: 0, faults: 0, unreadable: 0 };
    let withoutLog = 0;

    for (const path of paths) {
      const source = options.transcripts ? this.logBehind(path, options.logs) : undefined;
      if (options.transcripts && !source) withoutLog++;
      const { log, warnings } = await this.check(path, source, options, progress);
      summary[log.status]++;
      const text = format.log(log);
      if (text !== '' || warnings.length > 0) await progress.erase();
      for (const warning of warnings) await this.messages.writeLine(describeWarning(path, warning));
      if (text !== '') await this.output.write(text);
    }
    await progress.erase();
    await this.output.write(format.end(summary, withoutLog));
    if (summary.unreadable > 0 || paths.length === 0) return ExitStatus.badInput;
    return summary.faults > 0 ? ExitStatus.faults : ExitStatus.ok;
  }

  private async find(given: readonly string[], extensions: readonly string[]): Promise<string[]> {
    const found: string[][] = [];
    for (const path of given) {
      const paths = path === '-' ? [path] : this.files.find(path, extensions);
      if (paths.length === 0)
        await this.messages.writeLine(`${path}: no ${extensions.join(' or ')} file in this folder`);
      found.push(paths);
    }
    return found.flat();
  }

  /** The teacher's copy comes before one that was handed in. */
  private logBehind(transcript: string, folder: string | undefined): string | undefined {
    const { dir, name, ext } = parse(transcript);
    if (transcript === '-') return undefined;
    const places = [...(folder === undefined ? [] : [folder]), ...(ext === '.uno' ? [] : [dir])];
    return places
      .map((place) => join(place, `${name}.uno`))
      .find((path) => this.files.size(path) !== undefined);
  }

  private async check(
    path: string,
    source: string | undefined,
    options: Options,
    progress: ProgressBar,
  ): Promise<{ log: CheckedLog; warnings: LogWarning[] }> {
    const warnings: LogWarning[] = [];
    const opened = this.logs.open(path);
    const reader = this.terminal.stderrIsTty
      ? progress.track(opened, this.files.size(path) ?? 0)
      : opened;
    const [rules, without] = [this.uno.chooseRules(options), options.without];
    const judge: Uno['gradeTranscript'] =
      this.uno[options.transcripts ? 'gradeTranscript' : 'checkLog'];
    let reading = source ?? path;
    try {
      const own =
        source === undefined
          ? undefined
          : await this.uno.checkLog(this.logs.open(source), { rules, without });
      if (own?.status === 'unreadable') return { log: { path: nameOf(reading), ...own }, warnings };
      reading = path;
      const report = await judge(reader, {
        rules,
        without,
        log: source === undefined ? undefined : this.logs.open(source),
        onWarning: (warning) => void warnings.push(warning),
      });
      return { log: { path: nameOf(path), ...report }, warnings };
    } catch (thrown) {
      if (!(thrown instanceof IoError)) throw thrown;
      const error = { line: null, code: 'cannot-read', message: thrown.reason };
      return { log: { path: nameOf(reading), status: 'unreadable', error }, warnings };
    }
  }
}
