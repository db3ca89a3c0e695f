import {
  dailySecret,
  findConflict,
  LAST_STEP,
  MODES,
  type GameChoice,
} from '@arbitro/domain-capoccione';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { inject, injectable } from 'inversify';
import { examples, refuseSecondFile, seedOption, wholeNumberParser } from '../arguments.js';
import { addGrade, GradeCommand } from '../grading/grade-command.js';
import type { Finish, Program } from '../runner.js';
import { CoachCommands } from './coach-commands.js';
import { PlayCommand } from './play-command.js';
import { SolveCommand } from './solve-command.js';
import { StepCommand } from './step-command.js';

const modeOption = (): Option =>
  new Option(
    '--mode <name>',
    'partita (5 colours, 12 bets; the default) or allenamento (4 colours, no limit)',
  ).choices(Object.keys(MODES));

const formatOption = (): Option =>
  new Option('--format <name>', 'the form of the answer').choices(['text', 'json']).default('text');

const upToOption = (verb: string): Option =>
  new Option(
    '--up-to <n>',
    `${verb} the kata as it stands after this requirement, from 1 to ${LAST_STEP}`,
  ).argParser(wholeNumberParser(1, LAST_STEP));

/** A command of the coach, who knows only the final game. */
const coachCommand = (root: Command, name: string): Command =>
  root
    .command(name)
    .addOption(upToOption('coach').hideHelp())
    .hook('preAction', (command) => {
      if (command.opts().upTo < LAST_STEP)
        command.error(`error: the coach is of the final game alone, which is --up-to ${LAST_STEP}`);
    });

function date(text: string): string {
  if (dailySecret(text).ok) return text;
  throw new InvalidArgumentError('Expected a date such as 2026-12-25. A file goes before --daily.');
}

/** The date on the player's own calendar. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function refuseConflict(root: Command, choice: GameChoice): void {
  const conflict = findConflict(choice);
  if (!conflict) return;
  const [one, other] = conflict.options;
  root.error(
    `error: option '--${one}' cannot be used with option '--${other}': ${conflict.message}`,
  );
}

/** The command line of `capoccione`. */
@injectable()
export class CapoccioneProgram implements Program {
  constructor(
    @inject(PlayCommand) private readonly play: PlayCommand,
    @inject(CoachCommands) private readonly coach: CoachCommands,
    @inject(GradeCommand) private readonly grade: GradeCommand,
    @inject(SolveCommand) private readonly solve: SolveCommand,
    @inject(StepCommand) private readonly step: StepCommand,
  ) {}

  define(root: Command, finish: Finish): void {
    root
      .description(
        'Guess a secret sequence of R rosso, N nero, V verde and G giallo. Each bet gets an OK for every ' +
          'colour in the right place and a QUASI for every one in the wrong place.',
      )
      .argument(
        '[file]',
        'the secret, then one bet, "aiuto" or "arrenditi" a line; standard input if left out or "-"',
      )
      .addOption(modeOption())
      .option('--secret <sequence>', "Mastro's secret")
      .addOption(new Option('--random', 'the computer is Mastro').conflicts('secret'))
      .addOption(
        seedOption('with --random, the same seed gives the same secret')
          .conflicts('secret')
          .implies({ random: true }),
      )
      .addOption(
        new Option(
          '--daily [date]',
          "the day's puzzle: the same partita for everyone, without hints",
        )
          .preset(today())
          .argParser(date)
          .conflicts(['random', 'seed'])
          .implies({ hints: false }),
      )
      .option('--dodging', 'Mastro has no fixed secret, and dodges every bet that it can')
      .option('--no-hints', 'refuse "aiuto"')
      .addOption(upToOption('play'))
      .addHelpText(
        'after',
        examples(
          'capoccione                               play at the terminal',
          'capoccione --random --mode allenamento   practise against the computer',
          "capoccione --daily                       today's puzzle",
          'capoccione --up-to 6                     the kata after its sixth requirement',
          "printf 'RRNNV\\nRRVNN\\n' | capoccione     a secret and a bet, from a pipe",
        ),
      )
      .action((file, options) => {
        refuseSecondFile(root);
        refuseConflict(root, options);
        const { upTo = LAST_STEP } = options;
        return finish(
          upTo < LAST_STEP ? this.step.run(file, upTo, options) : this.play.run(file, options),
        );
      });

    coachCommand(root, 'hint')
      .description('print the best bet after some replies')
      .argument('[clue...]', 'a bet and its marks, as BET:OK:QUASI')
      .addOption(modeOption())
      .addOption(formatOption())
      .addHelpText('after', examples('capoccione hint', 'capoccione hint RRNNV:1:2 RVRGG:2:1'))
      .action((clues, options) => finish(this.coach.hint(clues, options)));

    coachCommand(root, 'review')
      .description("tell each bet's skill from its luck")
      .argument('<bet...>', 'the bets, in order')
      .requiredOption('--secret <sequence>', "Mastro's secret")
      .addOption(modeOption())
      .addOption(formatOption())
      .addHelpText('after', examples('capoccione review --secret RVGGN RRRRR NNVVG RNVGG RVGGN'))
      .action((bets, options) => finish(this.coach.review(bets, options)));

    coachCommand(root, 'solve')
      .description('let the computer guess: you type the replies')
      .option('--secret <sequence>', 'reply from this secret instead')
      .addOption(modeOption())
      .addHelpText('after', examples('capoccione solve', 'capoccione solve --secret RVGGN'))
      .action((options) => finish(this.solve.run(options)));

    addGrade(root)
      .addOption(upToOption('grade'))
      .addHelpText(
        'after',
        examples(
          'capoccione grade -- python3 capoccione.py',
          'capoccione grade --in class/* -- ./capoccione',
          'capoccione grade --up-to 6 --build "javac *.java" -- java Main',
        ),
      )
      .action((command, options) => finish(this.grade.run('capoccione', command, options)));

    // Last, since commands inherit this setting when they are made.
    root.allowExcessArguments();
  }
}
