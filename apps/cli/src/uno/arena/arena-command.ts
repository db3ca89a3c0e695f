import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { LEVELS, type OutputSink, type RuleChoice, type Uno } from '@arbitro/domain-uno';
import type { ArenaReport } from '@arbitro/domain-uno/arena';
import { inject, injectable } from 'inversify';
import { randomSeed } from '../../arguments.js';
import type { Files } from '../../host/files.js';
import { Host, type BotFactory } from '../../host/identifiers.js';
import type { Terminal } from '../../host/terminal.js';
import { ExitStatus, Messages } from '../../messages.js';
import { ProgressBar } from '../../progress-bar.js';
import { TextOutput } from '../../text-output.js';
import type { Interruption } from './interruption.js';
import { RoundLogWriter } from './round-log-writer.js';

const MIN_BOTS = 2;
const MAX_BOTS = 10;

interface Options extends RuleChoice {
  readonly rounds: number;
  readonly seed?: number;
  readonly calls: boolean;
  readonly challenges: boolean;
  readonly timeout: number;
  readonly format: 'text' | 'json';
  readonly save?: string;
  readonly rulesFrom?: string;
}

/** `uno arena` plays bots against each other, and reports how well each one did. */
@injectable()
export class ArenaCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.BotFactory) private readonly createBot: BotFactory,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly dataOutput: OutputSink,
    @inject(TextOutput) private readonly textOutput: TextOutput,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(names: readonly string[], options: Options): Promise<number> {
    if (names.length < MIN_BOTS || names.length > MAX_BOTS)
      return this.messages.fail(
        `uno: arena needs ${MIN_BOTS} to ${MAX_BOTS} bots, as in "uno arena expert random", but found ${names.length}`,
      );
    if (names.some((name) => name.trim() === ''))
      return this.messages.fail('uno: the name of a bot is empty');

    const { ARENA_FORMATS, describeBadInput, Interruption, isBadInput } =
      await import('./lazy-bundle.js');
    const interruption = new Interruption();
    try {
      const report = await this.play(names, options, interruption);
      const settings = { ...options, rules: this.uno.chooseRules(options) };
      const parts = ARENA_FORMATS[options.format](report, settings, this.terminal.style);
      for (const { text, isJson } of parts)
        await (isJson ? this.dataOutput : this.textOutput).write(`${text}\n`);
      return report.bots.some(({ forfeits }) => forfeits > 0) ? ExitStatus.faults : ExitStatus.ok;
    } catch (error) {
      if (!isBadInput(error)) throw error;
      return this.messages.fail(describeBadInput(error));
    } finally {
      interruption.finish();
    }
  }

  private async play(
    names: readonly string[],
    options: Options,
    interruption: Interruption,
  ): Promise<ArenaReport> {
    const { forceStopAfterSignal, runArena } = await import('./lazy-bundle.js');
    const { rounds, calls, challenges, save, seed = randomSeed() } = options;
    const logWriter = save === undefined ? undefined : new RoundLogWriter(this.files, save, rounds);
    await logWriter?.open();
    const progress = this.terminal.stderrIsTty
      ? new ProgressBar(this.messages, rounds, 'round')
      : undefined;
    const timeoutMs = options.timeout * 1000;
    // A name is a built-in level, a module's path or a command line.
    const bots = await Promise.all(
      names.map(
        (name) => LEVELS.find((level) => level === name) ?? this.createBot(name, { timeoutMs }),
      ),
    );
    const closeBots = (): void => {
      for (const bot of bots) if (typeof bot !== 'string') bot.close();
    };
    // A closed bot fails at once, so an interrupted arena does not wait for a slow answer.
    interruption.signal.addEventListener('abort', closeBots);
    const hasTeamRules = options.rulesFrom !== undefined;
    const cancelForcedStop = hasTeamRules ? forceStopAfterSignal() : undefined;
    try {
      return await runArena(bots, {
        seed,
        rounds,
        calls,
        challenges,
        uno: this.uno,
        rules: this.uno.chooseRules(options),
        signal: interruption.signal,
        async onRound() {
          await progress?.advance();
          await interruption.poll();
        },
        onLog: logWriter && ((round, log) => logWriter.add(round, log)),
      });
    } finally {
      cancelForcedStop?.();
      closeBots();
      await progress?.erase();
    }
  }
}
