import { Ports } from '@arbitro/adapters/inversify';
import { seededRandom } from '@arbitro/adapters/random';
import type { OutputSink } from '@arbitro/domain-uno';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { inject, injectable } from 'inversify';
import { availableParallelism } from 'node:os';
import { anySeed, seedOption, wholeNumber } from '../arguments.js';
import type { Files } from '../host/files.js';
import { Host, type ProgramOf } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, plural, Status } from '../messages.js';
import { Progress } from '../progress.js';
import type { Game, Report } from './report.js';

const MOST_AT_ONCE = 4;

interface Options {
  readonly in?: readonly string[];
  readonly games: number;
  readonly seed?: number;
  readonly timeout: number;
  readonly format: 'text' | 'json' | 'junit' | 'csv';
  readonly save?: string;
  readonly strict?: boolean;
  readonly stdin?: boolean;
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('Expected a number of seconds, above 0 and up to 3600.');
}

/** `grade`, with the options that both games share. */
export const addGrade = (root: Command): Command =>
  root
    .command('grade')
    .description(
      'run a solution of the kata, and say what it gets wrong; exit 0 passed, 1 failed, 2 not run',
    )
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments, run without a shell or a sandbox')
    .option('--in <folder...>', 'run the command in each of these folders')
    .option('--games <n>', 'how many whole games', wholeNumber(0, 10_000), 30)
    .addOption(seedOption('the same seed gives the same cases'))
    .option('--timeout <seconds>', 'for one case', seconds, 5)
    .addOption(
      new Option('--format <name>', 'the form of the report')
        .choices(['text', 'json', 'junit', 'csv'])
        .default('text'),
    )
    .option('--save <folder>', 'write each failing input there, beside its expected output')
    .option('--strict', 'also count the points that the statement leaves open');

/** `uno grade` and `capoccione grade` */
@injectable()
export class GradeCommand {
  constructor(
    @inject(Host.ProgramOf) private readonly programOf: ProgramOf,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(game: Game, command: readonly string[], options: Options): Promise<number> {
    const { FORMATS, filesToSave } = await import('./kit.js');
    const report = await this.grade(game, command, options);
    const wasRun = report.programs.some(({ gaveUp }) => gaveUp?.kind !== 'cannot-start');
    if (wasRun || options.in || options.format !== 'text')
      await this.output.write(FORMATS[options.format](report, this.terminal.paint));
    if (!wasRun)
      return this.messages.fail(
        `${game}: nothing could be run: ${report.programs[0]!.gaveUp!.message}`,
      );

    const { save } = options;
    if (save !== undefined) {
      const [files, there] = [filesToSave(report), new Set(this.files.list(save))];
      await this.files.createAll(
        save,
        files.filter(({ name }) => !there.has(name)),
      );
      await this.messages.say(`Saved ${plural(files.length / 2, 'failing input')} in ${save}`);
    }
    return report.programs.some(({ failed }) => failed > 0) ? Status.faults : Status.ok;
  }

  private async grade(game: Game, command: readonly string[], options: Options): Promise<Report> {
    const { EXAMS, gradeProgram } = await import('./kit.js');
    const { in: folders = ['.'], seed = anySeed(), games, strict } = options;
    const exam = EXAMS[game]({ random: seededRandom(seed), games });
    const cases = exam.flatMap((topic) => topic.cases).length * folders.length;
    const progress = this.terminal.errors ? new Progress(this.messages, cases, 'case') : undefined;
    const input = game === 'uno' && !options.stdin ? 'file' : 'stdin';

    const programs: Report['programs'][number][] = [];
    const waiting = folders.entries();
    const work = async (): Promise<void> => {
      for (const [i, folder] of waiting) {
        const program = await this.programOf(command, {
          folder,
          input,
          timeoutMs: options.timeout * 1000,
        });
        programs[i] = {
          folder,
          ...(await gradeProgram(exam, program, { strict, onCase: () => progress?.advance() })),
        };
      }
    };
    // No more than there are cores, or a busy machine would cause time-outs.
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
    await progress?.erase();
    return { game, seed, programs };
  }
}
