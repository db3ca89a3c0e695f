import { Ports } from '@arbitro/adapters/inversify';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { chooseRules, refereeLog, simulateGame } from '@arbitro/domain-uno';
import type { OutputSink, RuleChoice, SimulationOptions } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { MAX_SEED } from '../arguments.js';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import { Messages, plural, Status } from '../messages.js';

interface Options extends RuleChoice {
  readonly players: number;
  readonly seed?: number;
  readonly mistakes: number;
  readonly games: number;
  readonly out?: string;
}

/** `uno simulate` */
@injectable()
export class SimulateCommand {
  constructor(
    @inject(Host.Files) private readonly files: Files,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(options: Options): Promise<number> {
    const { players, mistakes, games, out, seed = Math.floor(Math.random() * MAX_SEED) } = options;
    if (games > 1 && out === undefined) {
      return this.messages.fail('uno: --games needs --out FOLDER, since a log holds one game');
    }
    if (options.seed === undefined)
      await this.messages.say(`To deal this again, add --seed ${seed}`);
    const simulation = {
      players,
      mistakes,
      rules: chooseRules(options),
      random: seededRandom(seed),
    };
    if (out !== undefined) return this.writeGames(out, games, simulation);
    await this.output.write(simulateGame(simulation).log);
    return Status.ok;
  }

  private async writeGames(
    folder: string,
    games: number,
    simulation: SimulationOptions,
  ): Promise<number> {
    const digits = Math.max(`${games}`.length, 4);
    const stems = Array.from({ length: games }, (_, i) =>
      join(folder, `game-${`${i + 1}`.padStart(digits, '0')}`),
    );
    // Look first, so that a clash leaves no half-written set behind.
    for (const path of stems.flatMap((stem) => [`${stem}.uno`, `${stem}.out`])) {
      if (!(await this.files.exists(path))) continue;
      return this.messages.fail(
        `${path}: it already exists, so nothing was written; choose another --out`,
      );
    }

    await this.files.createFolder(folder);
    for (const stem of stems) {
      const { log } = simulateGame(simulation);
      await this.files.create(`${stem}.uno`).write(log);
      await refereeLog(new MemoryLogReader(log), this.files.create(`${stem}.out`), {
        rules: simulation.rules,
      });
    }
    await this.messages.say(`Wrote ${plural(games, 'game')} to ${folder}`);
    return Status.ok;
  }
}
