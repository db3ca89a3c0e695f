import { UseCases } from '@arbitro/adapters/inversify';
import { LEVELS, type Uno } from '@arbitro/domain-uno';
import { Option, type Command } from 'commander';
import { inject, injectable } from 'inversify';
import {
  examples,
  parseProbability,
  parseSeconds,
  refuseSecondFile,
  seedOption,
  textOrJsonOption,
  wholeNumberParser,
} from '../arguments.js';
import { addGradeCommand, GradeCommand } from '../grading/grade-command.js';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { CliDefinition, ExitWith } from '../runner.js';
import { ArenaCommand } from './arena/arena-command.js';
import { CheckCommand } from './check/check-command.js';
import { CHECK_FORMATS } from './check/formats/index.js';
import { InferCommand } from './infer-command.js';
import { PlayCommand } from './play/play-command.js';
import { withRuleOptions, withRulesFrom } from './rule-options.js';
import { RulesCommand } from './rules-command.js';
import { SimulateCommand } from './simulate-command.js';
import { TranscriptCommand } from './transcript-command.js';

const pointsOption = (description: string): Option =>
  new Option('--points <n>', description).argParser(wholeNumberParser(1, 100_000));

/** The command line of `uno`. */
@injectable()
export class UnoCli implements CliDefinition {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.Files) private readonly files: Files,
    @inject(TranscriptCommand) private readonly transcript: TranscriptCommand,
    @inject(ArenaCommand) private readonly arena: ArenaCommand,
    @inject(CheckCommand) private readonly check: CheckCommand,
    @inject(GradeCommand) private readonly grade: GradeCommand,
    @inject(InferCommand) private readonly infer: InferCommand,
    @inject(PlayCommand) private readonly play: PlayCommand,
    @inject(RulesCommand) private readonly rules: RulesCommand,
    @inject(SimulateCommand) private readonly simulate: SimulateCommand,
  ) {}

  define(root: Command, exitWith: ExitWith): void {
    this.defineTranscript(root, exitWith);
    this.defineArena(root, exitWith);
    this.defineCheck(root, exitWith);
    this.defineGrade(root, exitWith);
    this.defineInfer(root, exitWith);
    this.definePlay(root, exitWith);
    this.defineRules(root, exitWith);
    this.defineSimulate(root, exitWith);
    // This must come last, because a command inherits the setting when it is created.
    root.allowExcessArguments();
  }

  private defineTranscript(root: Command, exitWith: ExitWith): void {
    withRuleOptions(root, this.uno.rules)
      .description(
        'Referees the log of an Uno game: who plays next, who holds how many cards, and what was illegal.',
      )
      .argument('[file]', 'the log; standard input if left out or "-"')
      .addHelpText(
        'after',
        examples(
          'uno game.uno                     print the transcript',
          'uno                              referee a game as you type it',
          'uno --preset official game.uno   judge by the printed rules',
          'uno check logs/                  list the faults of many logs',
          'uno play                         play a match against bots',
        ),
      )
      .action((file, options) => {
        refuseSecondFile(root);
        return exitWith(this.transcript.run(file, options));
      });
  }

  private defineArena(root: Command, exitWith: ExitWith): void {
    withRuleOptions(root.command('arena'), this.uno.rules, 'official')
      .description('play bots against each other; exit 0 done, 1 forfeits, 2 not run')
      .argument(
        '[bot...]',
        `${LEVELS.join(', ')}, a JavaScript module, or a command line in quotes`,
      )
      .option('--rounds <n>', 'how many single rounds', wholeNumberParser(1, 1_000_000_000), 1000)
      .addOption(seedOption('the same seed repeats the run'))
      .option('--no-calls', 'nobody calls UNO, or is caught')
      .option('--no-challenges', 'a +4 may not be challenged')
      .option('--timeout <seconds>', 'the time limit for one answer', parseSeconds, 5)
      .addOption(textOrJsonOption('the form of the report'))
      .option('--save <folder>', "write each round's log there")
      .addHelpText(
        'after',
        examples(
          'uno arena expert house',
          'uno arena bot.mjs "python3 bot.py" random --rounds 10000',
        ),
      )
      .action((bots, options, command: Command) => {
        // Before this command existed, `uno arena` refereed a file named "arena". That still works.
        const meansFile = bots.length === 0 && this.files.size('arena') !== undefined;
        if (!meansFile) return exitWith(this.arena.run(bots, options));
        const preset = command.getOptionValueSource('preset') === 'cli' ? options.preset : 'kata';
        return exitWith(this.transcript.run('arena', { ...options, preset }));
      });
  }

  private defineCheck(root: Command, exitWith: ExitWith): void {
    withRuleOptions(root.command('check'), this.uno.rules)
      .description('list the faults of many logs; exit 0 clean, 1 faults, 2 unreadable')
      .argument('<path...>', 'logs, or folders to search for .uno and .txt')
      .addOption(
        new Option('--format <name>', 'the form of the report')
          .choices(Object.keys(CHECK_FORMATS))
          .default('text'),
      )
      .option('--transcripts', "grade other programs' transcripts (.out and .txt) instead")
      .addOption(
        new Option('--logs <folder>', 'where the .uno logs of those transcripts are').implies({
          transcripts: true,
        }),
      )
      .addHelpText(
        'after',
        examples(
          'uno check --rule stacking logs/',
          'uno check --transcripts --format junit class/ > grades.xml',
        ),
      )
      .action((paths, options) => exitWith(this.check.run(paths, options)));
  }

  private defineGrade(root: Command, exitWith: ExitWith): void {
    addGradeCommand(root)
      .option('--stdin', 'give the log on standard input, instead of its path')
      .addHelpText(
        'after',
        examples(
          'uno grade -- python3 uno.py',
          'uno grade --in class/* --format csv -- ./uno > marks.csv',
        ),
      )
      .action((command, options) => exitWith(this.grade.run('uno', command, options)));
  }

  private defineInfer(root: Command, exitWith: ExitWith): void {
    withRulesFrom(root.command('infer'))
      .description('print the fewest rules that make a log clean')
      .argument('<file>', 'the log, or "-"')
      .addOption(textOrJsonOption('the form of the answer'))
      .addHelpText('after', examples('uno infer game.uno', 'uno $(uno infer game.uno) game.uno'))
      .action((file, options) => exitWith(this.infer.run(file, options)));
  }

  private definePlay(root: Command, exitWith: ExitWith): void {
    withRuleOptions(root.command('play'), this.uno.rules, 'official')
      .description('play a match against bots, at a terminal')
      .option('--bots <n>', 'from 1 to 9', wholeNumberParser(1, 9), 3)
      .addOption(
        new Option('--level <name>', 'how well they play; house by default').choices(LEVELS),
      )
      .addOption(pointsOption('the score that wins; 1 for a single round').default(500))
      .option('--name <name>', 'your name at the table', 'Player')
      .addOption(seedOption('the same seed gives the same deal'))
      .option('--save <file>', "write the match's log there when it ends, or you leave")
      .addHelpText(
        'after',
        examples('uno play', 'uno play --bots 1 --points 1 --rule stacking --save match.uno'),
      )
      .action((options) => exitWith(this.play.run(options)));
  }

  private defineRules(root: Command, exitWith: ExitWith): void {
    withRulesFrom(root.command('rules'))
      .description('list the presets and the rules')
      .action(() => exitWith(this.rules.run()));
  }

  private defineSimulate(root: Command, exitWith: ExitWith): void {
    withRuleOptions(root.command('simulate'), this.uno.rules)
      .description('deal a real deck and write the log of a game')
      .option('--players <n>', 'from 2 to 10', wholeNumberParser(2, 10), 4)
      .addOption(seedOption('the same seed gives the same games'))
      .option(
        '--mistakes <rate>',
        'the chance of an illegal move before each legal one',
        parseProbability,
        0,
      )
      .addOption(
        pointsOption('write a whole match between bots, to this score').conflicts('mistakes'),
      )
      .option(
        '--games <n>',
        'how many games to write into --out',
        wholeNumberParser(1, 1_000_000),
        1,
      )
      .option('--out <folder>', 'write each log as .uno, with its transcript as .out')
      .addHelpText(
        'after',
        examples(
          'uno simulate --seed 7 | uno',
          'uno simulate --preset official --points 500',
          'uno simulate --games 30 --mistakes 0.05 --out exercises',
        ),
      )
      .action((options) => exitWith(this.simulate.run(options)));
  }
}
