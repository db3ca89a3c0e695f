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
import { ExitStatus, Messages, plural } from '../messages.js';
import { ProgressBar } from '../progress-bar.js';

/**
 * Writing this many games takes seconds, so the command announces it: there may be no progress bar.
 */
const MANY_GAMES = 5000;

interface Options extends RuleChoice {
  readonly players: number;
  readonly seed?: number;
  readonly mistakes: number;
  readonly points?: number;
  readonly games: number;
  readonly out?: string;
}

/** The name of a game's files without the extension, such as "game-0007". */
function baseNameOf(game: number, games: number): string {
  const digits = Math.max(`${games}`.length, 4);
  return `game-${`${game}`.padStart(digits, '0')}`;
}

/** Whether a run of this many games would write a file with this name. */
function wouldWrite(name: string, games: number): boolean {
  const game = Number(/^game-(\d+)\.(uno|out)$/.exec(name)?.[1]);
  return game >= 1 && game <= games && name.startsWith(`${baseNameOf(game, games)}.`);
}

/** `uno simulate` writes the logs of simulated games. */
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
    const matchOnlyRule = rules.find((rule) => MATCH_RULES.includes(rule));
    if (matchOnlyRule && points === undefined)
      return this.messages.fail(
        `uno: ${matchOnlyRule} can be simulated only in a whole match; add --points`,
      );
    const simulation = { players, mistakes, points, rules, random: seededRandom(seed) };
    const simulate = (): string =>
      points === undefined
        ? this.uno.simulateGame(simulation).log
        : this.uno.simulateMatch(simulation).log;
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
    const existing = this.files.list(folder).find((name) => wouldWrite(name, games));
    if (existing !== undefined) {
      return this.messages.fail(
        `${join(folder, existing)}: it already exists, so nothing was written; choose another --out`,
      );
    }

    const gamesToFolder = `${plural(games, 'game')} to ${folder}`;
    if (games >= MANY_GAMES) await this.messages.writeLine(`Writing ${gamesToFolder}`);
    const progress = this.terminal.stderrIsTty
      ? new ProgressBar(this.messages, games, 'game')
      : undefined;
    const { uno } = this;
    async function* generateFiles(): AsyncGenerator<NewFile> {
      for (let game = 1; game <= games; game++) {
        const log = simulate();
        const transcript = new MemoryOutputSink();
        await uno.refereeLog(new MemoryLogReader(log), transcript, { rules });
        yield { name: `${baseNameOf(game, games)}.uno`, text: log };
        yield { name: `${baseNameOf(game, games)}.out`, text: transcript.text };
        await progress?.advance();
      }
    }
    await this.files.createAll(folder, generateFiles()).finally(() => progress?.erase());
    await this.messages.writeLine(`Wrote ${gamesToFolder}`);
    return ExitStatus.ok;
  }
}
