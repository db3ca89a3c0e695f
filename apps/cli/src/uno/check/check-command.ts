import { Ports, UseCases } from '@arbitro/adapters/inversify';
import type { OutputSink, RuleChoice, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { join, parse } from 'node:path';
import type { Files } from '../../host/files.js';
import { Host } from '../../host/identifiers.js';
import type { Terminal } from '../../host/terminal.js';
import { ExitStatus, Messages } from '../../messages.js';
import { ProgressBar } from '../../progress-bar.js';
import { TextOutput } from '../../text-output.js';
import { describeWarning, LogOpener } from '../log-opener.js';
import { logRulesOf } from '../rule-options.js';
import { FileChecker, type OpenFile } from './file-checker.js';
import { CHECK_FORMATS } from './formats/index.js';

interface Options extends RuleChoice {
  readonly format: keyof typeof CHECK_FORMATS;
  readonly transcripts?: boolean;
  /** The folder with the logs that the transcripts were made from. */
  readonly logs?: string;
}

/** `uno check PATH...` lists the faults of many logs, or of other programs' transcripts. */
@injectable()
export class CheckCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(FileChecker) private readonly checker: FileChecker,
    @inject(LogOpener) private readonly logOpener: LogOpener,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly dataOutput: OutputSink,
    @inject(TextOutput) private readonly textOutput: TextOutput,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(givenPaths: readonly string[], options: Options): Promise<number> {
    const { transcripts, logs: logFolder } = options;
    if (logFolder !== undefined && !this.containsLogs(logFolder))
      return this.messages.fail(`${logFolder}: expected a folder with .uno logs`);
    const paths = await this.findFiles(givenPaths, [transcripts ? '.out' : '.uno', '.txt']);
    const format = CHECK_FORMATS[options.format](this.terminal);
    const output = options.format === 'text' ? this.textOutput : this.dataOutput;
    const progress = new ProgressBar(this.messages, paths.length, 'log');
    const summary = { clean: 0, faults: 0, unreadable: 0 };
    let transcriptsWithoutLog = 0;

    for (const path of paths) {
      const file = this.open(path, progress);
      const rules = logRulesOf(this.uno, options);
      const logPath = transcripts ? this.findLogOf(path, logFolder) : undefined;
      if (transcripts && logPath === undefined) transcriptsWithoutLog++;
      const { log, warnings } = transcripts
        ? await this.checker.checkTranscript(file, logPath, rules)
        : await this.checker.checkLog(file, rules);

      summary[log.status]++;
      const text = format.formatLog(log);
      if (text !== '' || warnings.length > 0) await progress.erase();
      for (const warning of warnings) await this.messages.writeLine(describeWarning(path, warning));
      if (text !== '') await output.write(text);
    }
    await progress.erase();
    await output.write(format.formatEnd(summary, transcriptsWithoutLog));
    if (summary.unreadable > 0 || paths.length === 0) return ExitStatus.badInput;
    return summary.faults > 0 ? ExitStatus.faults : ExitStatus.ok;
  }

  private containsLogs(folder: string): boolean {
    return this.files.list(folder).some((name) => name.endsWith('.uno'));
  }

  /** Replaces each folder by the files in it, and warns about a folder that has none. */
  private async findFiles(
    givenPaths: readonly string[],
    extensions: readonly string[],
  ): Promise<string[]> {
    const found: string[][] = [];
    for (const path of givenPaths) {
      const paths = path === '-' ? [path] : this.files.find(path, extensions);
      if (paths.length === 0)
        await this.messages.writeLine(`${path}: no ${extensions.join(' or ')} file in this folder`);
      found.push(paths);
    }
    return found.flat();
  }

  private open(path: string, progress: ProgressBar): OpenFile {
    const reader = this.logOpener.open(path);
    if (!this.terminal.stderrIsTty) return { path, reader };
    return { path, reader: progress.track(reader, this.files.size(path) ?? 0) };
  }

  /**
   * Finds the .uno file with the same name as a transcript. The teacher's copy in `logFolder` is
   * preferred to one that a student handed in beside the transcript.
   */
  private findLogOf(transcript: string, logFolder: string | undefined): string | undefined {
    if (transcript === '-') return undefined;
    const { dir, name, ext } = parse(transcript);
    const folders = logFolder === undefined ? [] : [logFolder];
    // A transcript whose name ends in .uno must not be taken for its own log.
    if (ext !== '.uno') folders.push(dir);
    return folders
      .map((folder) => join(folder, `${name}.uno`))
      .find((path) => this.files.size(path) !== undefined);
  }
}
