import { Ports } from '@arbitro/adapters/inversify';
import { GameInput } from '@arbitro/adapters/text';
import { MODES, newStepGame, playLine, stepTitle } from '@arbitro/domain-capoccione';
import type { OutputSink, SequenceSource, StepGame } from '@arbitro/domain-capoccione';
import type { LogReader } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { Prompts } from '../host/prompts.js';
import { isInteractive, type Terminal } from '../host/terminal.js';
import { ExitStatus, Messages, placeOf, STDIN } from '../messages.js';
import type { MastroFactory, GameArguments } from './game-arguments.js';
import { askLine, showReply, showRefusal } from './step-prompts.js';

/**
 * Lets the computer set a secret, if it is Mastro and the game is waiting for one. It tries again
 * if the game refuses its secret, as some requirements do with the factory sequence.
 */
async function letComputerSetSecret(game: StepGame, computer?: SequenceSource): Promise<StepGame> {
  while (computer && game.status === 'playing' && game.turn !== 'ignaro') {
    const secret = await computer.secret(MODES[game.mode].length);
    if (!secret.ok) break;
    const answer = playLine(game, secret.value);
    if (answer.ok) return answer.value.game;
  }
  return game;
}

/** `capoccione --up-to N` plays the game as it stands after an earlier requirement of the kata. */
@injectable()
export class StepCommand {
  constructor(
    @inject(Ports.LogReader) private readonly stdin: LogReader,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.MastroFactory) private readonly createMastro: MastroFactory,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', upTo: number, options: GameArguments): Promise<number> {
    const started = newStepGame(upTo, options);
    if (!started.ok) return this.messages.fail(`capoccione: ${started.refusal.message}`);
    const game = started.value;
    if (options.random && game.turn === 'ignaro')
      return this.messages.fail(`capoccione: there is no Mastro yet at requirement ${upTo}`);
    const computer = options.random ? this.createMastro(options) : undefined;
    if (path === '-' && isInteractive(this.terminal)) return this.playAtTerminal(game, computer);

    const inputName = path === '-' ? STDIN : path;
    const reader = path === '-' ? this.stdin : this.files.openLog(path);
    const input = new GameInput(reader.read(), inputName);
    return this.playFromText(game, input, inputName, computer).finally(() => input.close());
  }

  private async playFromText(
    started: StepGame,
    input: GameInput,
    inputName: string,
    computer?: SequenceSource,
  ): Promise<number> {
    let game = await letComputerSetSecret(started, computer);
    // If the input must start with a secret, a bad one ends the run, as it does in the final game.
    if (game.turn === 'mastro') {
      const secret = await input.secret(MODES[game.mode].length);
      const answer = secret.ok ? playLine(game, secret.value) : secret;
      if (!answer.ok)
        return this.messages.fail(
          `${placeOf(inputName, answer.refusal.line)}: bad secret: ${answer.refusal.message}`,
        );
      game = answer.value.game;
    }
    while (game.status === 'playing') {
      const line = await input.line();
      if (!line) break;
      const answer = line.text.ok ? playLine(game, line.text.value) : line.text;
      if (!answer.ok) {
        await this.messages.writeLine(
          `${placeOf(inputName, line.number)}: ${answer.refusal.message}`,
        );
        continue;
      }
      if (answer.value.reply !== undefined) await this.output.write(`${answer.value.reply}\n`);
      game = await letComputerSetSecret(answer.value.game, computer);
    }
    return ExitStatus.ok;
  }

  private async playAtTerminal(started: StepGame, computer?: SequenceSource): Promise<number> {
    const prompts = await this.loadPrompts();
    const { style } = this.terminal;
    prompts.begin(style.inverse(style.bold(' Capoccione ')));
    prompts.show(`Up to requirement ${started.upTo}: ${stepTitle(started.upTo)}.`);
    let game = await letComputerSetSecret(started, computer);
    while (game.status === 'playing') {
      const line = await askLine(game, prompts);
      if (line === undefined) break;
      const answer = playLine(game, line);
      if (!answer.ok) {
        showRefusal(answer.refusal, line, game, prompts);
        continue;
      }
      showReply(answer.value.reply, prompts, style);
      game = await letComputerSetSecret(answer.value.game, computer);
    }
    prompts.end('Alla prossima!');
    return ExitStatus.ok;
  }
}
