import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { LEVELS, type OutputSink, type RuleChoice, type Uno } from '@arbitro/domain-uno';
import type { ArenaReport } from '@arbitro/domain-uno/arena';
import { inject, injectable } from 'inversify';
import { randomSeed } from '../../arguments.js';
import type { Files } from '../../host/files.js';
import { Host, type BotOf } from '../../host/identifiers.js';
import type { Terminal } from '../../host/terminal.js';
import { Messages, ExitStatus } from '../../messages.js';
import { ProgressBar } from '../../progress-bar.js';
import { SavedRounds } from './saved-rounds.js';

const BOTS = { least: 2, most: 10 };

interface Options extends RuleChoice {
  readonly rounds: number;
  readonly seed?: number;
  readonly calls: boolean;
  readonly challenges: boolean;
  readonly timeout: number;
  readonly format: 'text' | 'json';
  readonly save?: string;
}

/** `uno arena` */
@injectable()
export class ArenaCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.BotOf) private readonly botOf: BotOf,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(names: readonly string[], options: Options): Promise<number> {
    if (names.length < BOTS.least || names.length > BOTS.most)
      return this.messages.fail(
        `uno: arena needs ${BOTS.least} to ${BOTS.most} bots, as in "uno arena expert random", but found ${names.length}`,
      );
    if (names.some((name) => name.trim() === ''))
      return this.messages.fail('uno: a bot is an empty word');

    const { FORMATS, isBadInput } = await import('./kit.js');
    try {
      const report = await this.play(names, options);
      const setting = { ...options, rules: this.uno.chooseRules(options) };
      await this.output.write(FORMATS[options.format](report, setting, this.terminal.style));
      return report.bots.some(({ forfeits }) => forfeits > 0) ? ExitStatus.faults : ExitStatus.ok;
    } catch (error) {
      if (isBadInput(error))
        return this.messages.fail(
          error.name === 'RuleError' ? `uno: ${error.message}` : error.message,
        );
      throw error;
    }
  }

  private async play(names: readonly string[], options: Options): Promise<ArenaReport> {
    const { runArena } = await import('./kit.js');
    const { rounds, calls, challenges, save, seed = randomSeed() } = options;
    const saved = save === undefined ? undefined : new SavedRounds(this.files, save, rounds);
    await saved?.open();
    const progress = this.terminal.stderrIsTty
      ? new ProgressBar(this.messages, rounds, 'round')
      : undefined;
    const timeoutMs = options.timeout * 1000;
    const bots = await Promise.all(
      names.map(
        (name) => LEVELS.find((level) => level === name) ?? this.botOf(name, { timeoutMs }),
      ),
    );
    try {
      return await runArena(bots, {
        seed,
        rounds,
        calls,
        challenges,
        uno: this.uno,
        rules: this.uno.chooseRules(options),
        onRound: progress && (() => progress.advance()),
        onLog: saved && ((round, log) => saved.add(round, log)),
      });
    } finally {
      for (const bot of bots) if (typeof bot !== 'string') bot.close();
      await progress?.erase();
      await saved?.flush();
    }
  }
}
