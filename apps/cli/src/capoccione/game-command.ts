import { Ports, UseCases } from '@arbitro/adapters/inversify';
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
import { ExitStatus, Messages, placeOf, STDIN } from '../messages.js';
import { playWithAdvice, withFittingBoards } from './advice.js';
import { CoachLoader } from './coach-loader.js';
import type { MastroFactory, GameArguments } from './game-arguments.js';
import { TerminalGame } from './terminal-game.js';

/** `capoccione [FILE]` plays the final game, from a file, from a pipe or at a terminal. */
@injectable()
export class GameCommand {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Ports.SequenceSource) private readonly mastro: SequenceSource,
    @inject(Ports.MoveSource) private readonly ignaro: MoveSource,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.MastroFactory) private readonly createMastro: MastroFactory,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(TerminalGame) private readonly terminalGame: TerminalGame,
    @inject(CoachLoader) private readonly coachLoader: CoachLoader,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', options: GameArguments): Promise<number> {
    if (path !== '-') {
      const input = this.files.openGameInput(path);
      return this.playFromText(path, input, input, options).finally(() => input.close());
    }
    if (isInteractive(this.terminal)) return this.terminalGame.run(options);
    return this.playFromText(STDIN, this.mastro, this.ignaro, options);
  }

  private async playFromText(
    inputName: string,
    mastroInInput: SequenceSource,
    ignaro: MoveSource,
    options: GameArguments,
  ): Promise<number> {
    const mastro = this.createMastro(options) ?? mastroInInput;
    const game = await this.capoccione.start(mastro, options);
    if (!game.ok) {
      const { line, text: refusedLine } = game.refusal;
      const message = withFittingBoards(game.refusal, refusedLine ?? options.secret);
      const place = options.secret === undefined ? placeOf(inputName, line) : 'capoccione';
      return this.messages.fail(`${place}: bad secret: ${message}`);
    }
    await playWithAdvice(this.capoccione, game.value, {
      ignaro,
      output: this.output,
      keepRepeats: false,
      onRefusal: ({ line, message }) =>
        this.messages.writeLine(`${placeOf(inputName, line)}: ${message}`),
      onHint: async (position) =>
        this.messages.write(`${await this.coachLoader.hintText(position, PLAIN_STYLE)}\n`),
    });
    return ExitStatus.ok;
  }
}
