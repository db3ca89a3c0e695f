import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { playGame } from '@arbitro/domain-capoccione';
import type {
  Capoccione,
  MoveSource,
  OutputSink,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import { isInteractive, PLAIN_STYLE, type Terminal } from '../host/terminal.js';
import { Messages, placeOf, ExitStatus, STDIN } from '../messages.js';
import { Coaches } from './coaches.js';
import type { MastroOf, PlayOptions } from './play-options.js';
import { TerminalGame } from './terminal-game.js';

/** `capoccione [FILE]` */
@injectable()
export class PlayCommand {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Ports.SequenceSource) private readonly mastro: SequenceSource,
    @inject(Ports.MoveSource) private readonly ignaro: MoveSource,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.MastroOf) private readonly mastroOf: MastroOf,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(TerminalGame) private readonly terminalGame: TerminalGame,
    @inject(Coaches) private readonly coaches: Coaches,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', options: PlayOptions): Promise<number> {
    if (path !== '-') {
      const players = this.files.players(path);
      return this.play(path, players, players, options).finally(() => players.close());
    }
    if (isInteractive(this.terminal)) return this.terminalGame.run(options);
    return this.play(STDIN, this.mastro, this.ignaro, options);
  }

  private async play(
    name: string,
    firstLine: SequenceSource,
    ignaro: MoveSource,
    options: PlayOptions,
  ): Promise<number> {
    const game = await this.capoccione.start(this.mastroOf(options) ?? firstLine, options);
    if (!game.ok) {
      const { line, message } = game.refusal;
      const place = options.secret === undefined ? placeOf(name, line) : 'capoccione';
      return this.messages.fail(`${place}: bad secret: ${message}`);
    }
    await playGame(this.capoccione, game.value, {
      ignaro,
      output: this.output,
      keepRepeats: false,
      onRefusal: ({ line, message }) =>
        this.messages.writeLine(`${placeOf(name, line)}: ${message}`),
      onHint: async (position) =>
        this.messages.writeLine(await this.coaches.hintFor(position, PLAIN_STYLE)),
    });
    return ExitStatus.ok;
  }
}
