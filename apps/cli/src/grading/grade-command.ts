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
import { couldNotStart, type ClassReport, type Game } from './class-report.js';
import type { GradingJob } from './grade-class.js';

const FORMAT_NAMES = ['text', 'json', 'junit', 'csv', 'marks', 'gradescope'] as const;

interface GradeCommandOptions extends Omit<GradingJob, 'game' | 'command' | 'folders' | 'seed'> {
  readonly in?: readonly string[];
  readonly seed?: number;
  readonly format: (typeof FORMAT_NAMES)[number];
  readonly save?: string;
  readonly feedback?: string;
}

/** Adds the `grade` command, with the options that both games share. */
export const addGradeCommand = (root: Command): Command =>
  root
    .command('grade')
    .description(
      'run a solution of the kata, mark it, and say what it gets wrong; exit 0 passed, 1 failed, 2 not run',
    )
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments, run without a shell or a sandbox')
    .option('--in <folder...>', 'run the command in each of these folders')
    .option('--build <command>', 'a shell command to run first, once in each folder')
    .option('--games <n>', 'how many whole games', wholeNumberParser(0, 10_000), 30)
    .addOption(seedOption('the same seed gives the same cases'))
    .option('--timeout <seconds>', 'the time limit for one case', parseSeconds, 5)
    .addOption(
      new Option('--format <name>', 'the form of the report').choices(FORMAT_NAMES).default('text'),
    )
    .option('--feedback <folder>', 'write a report for each program there, to hand back')
    .option('--save <folder>', 'write each failing input there, beside its expected output')
    .option('--strict', 'also count the points that the statement leaves open');

/** Runs `uno grade` and `capoccione grade`. */
@injectable()
export class GradeCommand {
  constructor(
    @inject(Host.ProgramFactory) private readonly createProgram: ProgramFactory,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(game: Game, command: readonly string[], options: GradeCommandOptions): Promise<number> {
    const { FORMATS, gradeClass } = await import('./lazy-bundle.js');
    const { in: folders = ['.'], seed = randomSeed(), format } = options;
    const problem = await this.findOutputProblem(folders, options);
    if (problem) return this.messages.fail(`${game}: ${problem}`);

    const job = { ...options, game, command, folders, seed };
    const report = await gradeClass(job, this.createProgram, (cases) =>
      this.terminal.stderrIsTty ? new ProgressBar(this.messages, cases, 'case') : undefined,
    );

    // A failed build is a result, but a program that is simply missing is not.
    const hasResult = report.programs.some(
      (program) => program.failedBuild || !couldNotStart(program),
    );
    // For one missing program, a text report would only repeat the error message.
    const isReportUseful = hasResult || options.in !== undefined || format !== 'text';
    if (isReportUseful) await this.output.write(FORMATS[format](report, this.terminal.style));
    if (!hasResult) {
      const reason = report.programs[0]!.gaveUp!.message;
      return this.messages.fail(`${game}: nothing could be run: ${reason}`);
    }

    if (options.feedback !== undefined) await this.writeFeedback(report, options.feedback);
    if (options.save !== undefined) await this.saveFailingInputs(report, options.save);
    return report.programs.some(({ failed }) => failed > 0) ? ExitStatus.faults : ExitStatus.ok;
  }

  /** Checks that the results can be written, before time is spent on grading a whole class. */
  private async findOutputProblem(
    folders: readonly string[],
    { format, feedback }: GradeCommandOptions,
  ): Promise<string | undefined> {
    if (format === 'gradescope' && folders.length > 1)
      return `--format gradescope is for one program, but --in names ${folders.length} folders`;
    if (feedback === undefined) return undefined;
    const { feedbackNames } = await import('./lazy-bundle.js');
    const existingFile = feedbackNames(folders)
      .map((name) => `${feedback}/${name}`)
      .find((path) => this.files.size(path) !== undefined);
    if (existingFile === undefined) return undefined;
    return `${existingFile} is there already; remove it, or give --feedback another folder`;
  }

  private async writeFeedback(report: ClassReport, folder: string): Promise<void> {
    const { feedbackFiles } = await import('./lazy-bundle.js');
    await this.files.createAll(folder, feedbackFiles(report));
    await this.messages.writeLine(`Wrote ${plural(report.programs.length, 'report')} in ${folder}`);
  }

  private async saveFailingInputs(report: ClassReport, folder: string): Promise<void> {
    const { filesToSave } = await import('./lazy-bundle.js');
    const files = filesToSave(report);
    const existingNames = new Set(this.files.list(folder));
    const newFiles = files.filter(({ name }) => !existingNames.has(name));
    await this.files.createAll(folder, newFiles);
    // Each input has a second file, with its expected output.
    await this.messages.writeLine(
      `Saved ${plural(files.length / 2, 'failing input')} in ${folder}`,
    );
  }
}
