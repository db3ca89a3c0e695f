import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { MemoryLogReader, MemoryOutputSink } from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { MATCH_RULES } from '@arbitro/domain-uno';
import type { OutputSink, RuleChoice, RuleSet, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { randomSeed } from '../arguments.js';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { NewFile } from '../host/new-files.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, plural, ExitStatus } from '../messages.js';
import { ProgressBar } from '../progress-bar.js';

/** This many games take seconds, which deserves a word where no bar can be drawn. */
const MANY_GAMES = 5000;

interface Options extends RuleChoice {
  readonly players: number;
  readonly seed?: number;
  readonly mistakes: number;
  readonly points?: number;
  readonly games: number;
  readonly out?: string;
}

/** `uno simulate` */
@injectable()
export class SimulateCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(options: Options): Promise<number> {
    const { players, mistakes, points, games, out, seed = randomSeed() } = options;
    if (games > 1 && out === undefined) {
      return this.messages.fail('uno: --games needs --out FOLDER, since a log holds one game');
    }
    const rules = this.uno.chooseRules(options);
    const needsMatch = rules.find((rule) => MATCH_RULES.includes(rule));
    if (needsMatch && points === undefined)
      return this.messages.fail(
        `uno: ${needsMatch} can be simulated only in a whole match; add --points`,
      );
    const simulation = { players, mistakes, points, rules, random: seededRandom(seed) };
    const simulate = (): string =>
      this.uno[points === undefined ? 'simulateGame' : 'simulateMatch'](simulation).log;
    if (options.seed === undefined)
      await this.messages.writeLine(`To deal this again, add --seed ${seed}`);
    if (out !== undefined) return this.writeGames(out, games, rules, simulate);
    await this.output.write(simulate());
    return ExitStatus.ok;
  }

  private async writeGames(
    folder: string,
    games: number,
    rules: RuleSet,
    simulate: () => string,
  ): Promise<number> {
    const digits = Math.max(`${games}`.length, 4);
    const stem = (game: number): string => `game-${`${game}`.padStart(digits, '0')}`;
    const clash = this.files.list(folder).find((name) => {
      const game = Number(/^game-(\d+)\.(uno|out)$/.exec(name)?.[1]);
      return game >= 1 && game <= games && name.startsWith(`${stem(game)}.`);
    });
    if (clash !== undefined) {
      return this.messages.fail(
        `${join(folder, clash)}: it already exists, so nothing was written; choose another --out`,
      );
    }

    const what = `${plural(games, 'game')} to ${folder}`;
    if (games >= MANY_GAMES) await this.messages.writeLine(`Writing ${what}`);
    const progress = this.terminal.stderrIsTty
      ? new ProgressBar(this.messages, games, 'game')
      : undefined;
    const { uno } = this;
    async function* files(): AsyncGenerator<NewFile> {
      for (let game = 1; game <= games; game++) {
        const log = simulate();
        const key = new MemoryOutputSink();
        await uno.refereeLog(new MemoryLogReader(log), key, { rules });
        yield { name: `${stem(game)}.uno`, text: log };
        yield { name: `${stem(game)}.out`, text: key.text };
        await progress?.advance();
      }
    }
    await this.files.createAll(folder, files()).finally(() => progress?.erase());
    await this.messages.writeLine(`Wrote ${what}`);
    return ExitStatus.ok;
  }
}
