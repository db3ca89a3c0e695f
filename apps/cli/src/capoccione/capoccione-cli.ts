import { dailySecret, findConflict, LAST_STEP, type GameChoice } from '@arbitro/domain-capoccione';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { inject, injectable } from 'inversify';
import {
  examples,
  refuseSecondFile,
  seedOption,
  textOrJsonOption,
  wholeNumberParser,
} from '../arguments.js';
import { addGradeCommand, GradeCommand } from '../grading/grade-command.js';
import type { CliDefinition, ExitWith } from '../runner.js';
import {
  asGameOptions,
  boardOrExit,
  hasBoardOptions,
  refuseBoardsForGrading,
  withBoardOptions,
} from './board-options.js';
import { CoachCommands } from './coach-commands.js';
import { GameCommand } from './game-command.js';
import { SolveCommand } from './solve-command.js';
import { StepCommand } from './step-command.js';

const MS_PER_MINUTE = 60_000;

const formatOption = (): Option => textOrJsonOption('the form of the answer');

const upToOption = (verb: string): Option =>
  new Option(
    '--up-to <n>',
    `${verb} the kata as it stands after this requirement, from 1 to ${LAST_STEP}`,
  ).argParser(wholeNumberParser(1, LAST_STEP));

/**
 * Adds a command that uses the coach. The coach knows only the final game, so an earlier `--up-to`
 * is refused.
 */
const addCoachCommand = (root: Command, name: string): Command =>
  withBoardOptions(root.command(name))
    .addOption(upToOption('coach').hideHelp())
    .hook('preAction', (command) => {
      if (command.opts().upTo < LAST_STEP)
        command.error(`error: only the final game has a coach, and that is --up-to ${LAST_STEP}`);
    });

function parseDate(text: string): string {
  if (dailySecret(text).ok) return text;
  throw new InvalidArgumentError('Expected a date such as 2026-12-25. A file goes before --daily.');
}

/** Today's date in the player's time zone, such as 2026-12-25. */
function today(): string {
  const now = new Date();
  const localTime = new Date(now.getTime() - now.getTimezoneOffset() * MS_PER_MINUTE);
  return localTime.toISOString().slice(0, 'YYYY-MM-DD'.length);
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
export class CapoccioneCli implements CliDefinition {
  constructor(
    @inject(GameCommand) private readonly game: GameCommand,
    @inject(CoachCommands) private readonly coach: CoachCommands,
    @inject(GradeCommand) private readonly grade: GradeCommand,
    @inject(SolveCommand) private readonly solve: SolveCommand,
    @inject(StepCommand) private readonly step: StepCommand,
  ) {}

  define(root: Command, exitWith: ExitWith): void {
    this.defineGame(root, exitWith);
    this.defineCoachCommands(root, exitWith);
    this.defineGrade(root, exitWith);
    // This must come last, because a command inherits the setting when it is created.
    root.allowExcessArguments();
  }

  private defineGame(root: Command, exitWith: ExitWith): void {
    withBoardOptions(root)
      .description(
        'Guess a secret sequence of R rosso, N nero, V verde and G giallo. Each bet gets an OK for every ' +
          'colour in the right place and a QUASI for every one in the wrong place. Other boards have other colours.',
      )
      .argument(
        '[file]',
        'the secret, then one bet, "aiuto" or "arrenditi" a line; standard input if left out or "-"',
      )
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
          .argParser(parseDate)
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
          'capoccione --random --board classic      Mastermind against the computer',
          'capoccione --up-to 6                     the kata after its sixth requirement',
          "printf 'RRNNV\\nRRVNN\\n' | capoccione     a secret and a bet, from a pipe",
        ),
      )
      .action((file, given) => {
        refuseSecondFile(root);
        const board = boardOrExit(root, given.secret);
        // Without a board in the options, the players at a terminal are asked for one.
        const options = hasBoardOptions(given) ? { ...given, ...asGameOptions(board) } : given;
        refuseConflict(root, options);
        const { upTo = LAST_STEP } = options;
        return exitWith(
          upTo < LAST_STEP ? this.step.run(file, upTo, options) : this.game.run(file, options),
        );
      });
  }

  private defineCoachCommands(root: Command, exitWith: ExitWith): void {
    addCoachCommand(root, 'hint')
      .description('print the best bet after some replies')
      .argument('[clue...]', 'a bet and its marks, as BET:OK:QUASI')
      .option('--list', 'also print the secrets that are still possible, up to 100')
      .addOption(formatOption())
      .addHelpText(
        'after',
        examples(
          'capoccione hint',
          'capoccione hint RRNNV:1:2 RVRGG:2:1',
          'capoccione hint --board classic --list RRGG:1:1',
          'capoccione hint --colours 0123456789 --no-repeats 682:1:0 614:0:1',
        ),
      )
      .action((clues, options, command) => {
        const board = boardOrExit(command, clues[0]?.split(':')[0]);
        return exitWith(this.coach.hint(board, clues, options));
      });

    addCoachCommand(root, 'review')
      .description("tell each bet's skill from its luck")
      .argument('<bet...>', 'the bets, in order')
      .requiredOption('--secret <sequence>', "Mastro's secret")
      .addOption(formatOption())
      .addHelpText('after', examples('capoccione review --secret RVGGN RRRRR NNVVG RNVGG RVGGN'))
      .action((bets, options, command) =>
        exitWith(this.coach.review(boardOrExit(command, options.secret), bets, options)),
      );

    addCoachCommand(root, 'solve')
      .description('let the computer guess: you type the replies')
      .option('--secret <sequence>', 'reply from this secret instead')
      .addHelpText(
        'after',
        examples(
          'capoccione solve',
          'capoccione solve --board classic',
          'capoccione solve --secret RVGGN',
        ),
      )
      .action(({ secret }, command) =>
        exitWith(this.solve.run(boardOrExit(command, secret), secret)),
      );
  }

  private defineGrade(root: Command, exitWith: ExitWith): void {
    refuseBoardsForGrading(addGradeCommand(root))
      .addOption(upToOption('grade'))
      .addHelpText(
        'after',
        examples(
          'capoccione grade -- python3 capoccione.py',
          'capoccione grade --in class/* -- ./capoccione',
          'capoccione grade --up-to 6 --build "javac *.java" -- java Main',
        ),
      )
      .action((command, options) => exitWith(this.grade.run('capoccione', command, options)));
  }
}
