import { UseCases } from '@arbitro/adapters/inversify';
import { LEVELS, type Uno } from '@arbitro/domain-uno';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { inject, injectable } from 'inversify';
import {
  examples,
  refuseSecondFile,
  parseSeconds,
  seedOption,
  wholeNumberParser,
} from '../arguments.js';
import { addGrade, GradeCommand } from '../grading/grade-command.js';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { Finish, Program } from '../runner.js';
import { ArenaCommand } from './arena/arena-command.js';
import { CheckCommand } from './check-command.js';
import { FORMATS } from './formats/index.js';
import { InferCommand } from './infer-command.js';
import { UnoPlayCommand } from './play-command.js';
import { withRuleOptions, withRulesFrom } from './rule-options.js';
import { RulesCommand } from './rules-command.js';
import { SimulateCommand } from './simulate-command.js';
import { TranscriptCommand } from './transcript-command.js';

function rate(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 1, such as 0.05.');
}

const pointsOption = (description: string): Option =>
  new Option('--points <n>', description).argParser(wholeNumberParser(1, 100_000));

const textOrJson = (description: string): Option =>
  new Option('--format <name>', description).choices(['text', 'json']).default('text');

/** The command line of `uno`. */
@injectable()
export class UnoProgram implements Program {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.Files) private readonly files: Files,
    @inject(TranscriptCommand) private readonly transcript: TranscriptCommand,
    @inject(ArenaCommand) private readonly arena: ArenaCommand,
    @inject(CheckCommand) private readonly check: CheckCommand,
    @inject(GradeCommand) private readonly grade: GradeCommand,
    @inject(InferCommand) private readonly infer: InferCommand,
    @inject(UnoPlayCommand) private readonly play: UnoPlayCommand,
    @inject(RulesCommand) private readonly rules: RulesCommand,
    @inject(SimulateCommand) private readonly simulate: SimulateCommand,
  ) {}

  define(root: Command, finish: Finish): void {
    const known = this.uno.rules;
    withRuleOptions(root, known)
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
        return finish(this.transcript.run(file, options));
      });

    withRuleOptions(root.command('arena'), known, 'official')
      .description('play bots against each other; exit 0 done, 1 forfeits, 2 not run')
      .argument(
        '[bot...]',
        `${LEVELS.join(', ')}, a JavaScript module, or a command line in quotes`,
      )
      .option('--rounds <n>', 'how many single rounds', wholeNumberParser(1, 1_000_000_000), 1000)
      .addOption(seedOption('the same seed repeats the run'))
      .option('--no-calls', 'nobody calls UNO, or is caught')
      .option('--no-challenges', 'a +4 may not be challenged')
      .option('--timeout <seconds>', 'for one answer', parseSeconds, 5)
      .addOption(textOrJson('the form of the report'))
      .option('--save <folder>', "write each round's log there")
      .addHelpText(
        'after',
        examples(
          'uno arena expert house',
          'uno arena bot.mjs "python3 bot.py" random --rounds 10000',
        ),
      )
      .action((bots, options, command: Command) => {
        if (bots.length > 0 || this.files.size('arena') === undefined)
          return finish(this.arena.run(bots, options));
        // Before there was an arena, this was how to referee a file of that name.
        const preset = command.getOptionValueSource('preset') === 'cli' ? options.preset : 'kata';
        return finish(this.transcript.run('arena', { ...options, preset }));
      });

    withRuleOptions(root.command('check'), known)
      .description('list the faults of many logs; exit 0 clean, 1 faults, 2 unreadable')
      .argument('<path...>', 'logs, or folders to search for .uno and .txt')
      .addOption(
        new Option('--format <name>', 'the form of the report')
          .choices(Object.keys(FORMATS))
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
      .action((paths, options) => finish(this.check.run(paths, options)));

    addGrade(root)
      .option('--stdin', 'give the log on standard input, instead of its path')
      .addHelpText(
        'after',
        examples(
          'uno grade -- python3 uno.py',
          'uno grade --in class/* --format csv -- ./uno > marks.csv',
        ),
      )
      .action((command, options) => finish(this.grade.run('uno', command, options)));

    withRulesFrom(root.command('infer'))
      .description('print the fewest rules that make a log clean')
      .argument('<file>', 'the log, or "-"')
      .addOption(textOrJson('the form of the answer'))
      .addHelpText('after', examples('uno infer game.uno', 'uno $(uno infer game.uno) game.uno'))
      .action((file, options) => finish(this.infer.run(file, options)));

    withRuleOptions(root.command('play'), known, 'official')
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
      .action((options) => finish(this.play.run(options)));

    withRulesFrom(root.command('rules'))
      .description('list the presets and the rules')
      .action(() => finish(this.rules.run()));

    withRuleOptions(root.command('simulate'), known)
      .description('deal a real deck and write the log of a game')
      .option('--players <n>', 'from 2 to 10', wholeNumberParser(2, 10), 4)
      .addOption(seedOption('the same seed gives the same games'))
      .option('--mistakes <rate>', 'the chance of an illegal move before each legal one', rate, 0)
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
      .action((options) => finish(this.simulate.run(options)));

    // Last, since commands inherit this setting when they are made.
    root.allowExcessArguments();
  }
}
