import { Ports } from '@arbitro/adapters/inversify';
import type { OutputSink } from '@arbitro/domain-uno';
import { Option, type Command } from 'commander';
import { inject, injectable } from 'inversify';
import { randomSeed, parseSeconds, seedOption, wholeNumberParser } from '../arguments.js';
import type { Files } from '../host/files.js';
import { Host, type ProgramFactory } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, plural, ExitStatus } from '../messages.js';
import { ProgressBar } from '../progress-bar.js';
import type { Job } from './grade-class.js';
import type { Game, Report } from './report.js';

const FORMAT_NAMES = ['text', 'json', 'junit', 'csv', 'gradescope'] as const;

interface Options extends Omit<Job, 'game' | 'command' | 'folders' | 'seed'> {
  readonly in?: readonly string[];
  readonly seed?: number;
  readonly format: (typeof FORMAT_NAMES)[number];
  readonly save?: string;
  readonly feedback?: string;
}

/** `grade`, with the options that both games share. */
export const addGrade = (root: Command): Command =>
  root
    .command('grade')
    .description(
      'run a solution of the kata, mark it, and say what it gets wrong; exit 0 passed, 1 failed, 2 not run',
    )
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments, run without a shell or a sandbox')
    .option('--in <folder...>', 'run the command in each of these folders')
    .option('--build <command>', 'run this by the shell first, once in each folder')
    .option('--games <n>', 'how many whole games', wholeNumberParser(0, 10_000), 30)
    .addOption(seedOption('the same seed gives the same cases'))
    .option('--timeout <seconds>', 'for one case', parseSeconds, 5)
    .addOption(
      new Option('--format <name>', 'the form of the report').choices(FORMAT_NAMES).default('text'),
    )
    .option('--feedback <folder>', 'write a report for each program there, to hand back')
    .option('--save <folder>', 'write each failing input there, beside its expected output')
    .option('--strict', 'also count the points that the statement leaves open');

/** `uno grade` and `capoccione grade` */
@injectable()
export class GradeCommand {
  constructor(
    @inject(Host.ProgramFactory) private readonly programOf: ProgramFactory,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(game: Game, command: readonly string[], options: Options): Promise<number> {
    const { FORMATS, gradeClass } = await import('./kit.js');
    const { in: folders = ['.'], seed = randomSeed(), format } = options;
    const obstacle = await this.obstacleTo(folders, options);
    if (obstacle) return this.messages.fail(`${game}: ${obstacle}`);

    const report = await gradeClass(
      { ...options, game, command, folders, seed },
      this.programOf,
      (cases) =>
        this.terminal.stderrIsTty ? new ProgressBar(this.messages, cases, 'case') : undefined,
    );
    const hasVerdict = report.programs.some(
      ({ gaveUp, failedBuild }) => failedBuild || gaveUp?.kind !== 'cannot-start',
    );
    if (hasVerdict || options.in || format !== 'text')
      await this.output.write(FORMATS[format](report, this.terminal.style));
    if (!hasVerdict)
      return this.messages.fail(
        `${game}: nothing could be run: ${report.programs[0]!.gaveUp!.message}`,
      );
    await this.writeFiles(report, options);
    return report.programs.some(({ failed }) => failed > 0) ? ExitStatus.faults : ExitStatus.ok;
  }

  /** What would stop the results, found before a whole class is run. */
  private async obstacleTo(
    folders: readonly string[],
    { format, feedback }: Options,
  ): Promise<string | undefined> {
    if (format === 'gradescope' && folders.length > 1)
      return `--format gradescope is for one program, but --in names ${folders.length} folders`;
    if (feedback === undefined) return undefined;
    const { feedbackNames } = await import('./kit.js');
    const taken = feedbackNames(folders)
      .map((name) => `${feedback}/${name}`)
      .find((path) => this.files.size(path) !== undefined);
    return taken && `${taken} is there already; remove it, or give --feedback another folder`;
  }

  private async writeFiles(report: Report, { save, feedback }: Options): Promise<void> {
    const { feedbackFiles, filesToSave } = await import('./kit.js');
    if (feedback !== undefined) {
      await this.files.createAll(feedback, feedbackFiles(report));
      await this.messages.writeLine(
        `Wrote ${plural(report.programs.length, 'report')} in ${feedback}`,
      );
    }
    if (save !== undefined) {
      const [files, there] = [filesToSave(report), new Set(this.files.list(save))];
      await this.files.createAll(
        save,
        files.filter(({ name }) => !there.has(name)),
      );
      await this.messages.writeLine(
        `Saved ${plural(files.length / 2, 'failing input')} in ${save}`,
      );
    }
  }
}
