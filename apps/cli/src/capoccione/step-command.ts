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
import { Messages, placeOf, ExitStatus, STDIN } from '../messages.js';
import type { MastroOf, PlayOptions } from './play-options.js';
import { askLine, showReply, warnOf } from './step-prompts.js';

/** The game with the computer's secret, if the computer is Mastro and one is due. */
async function withSecret(game: StepGame, computer?: SequenceSource): Promise<StepGame> {
  while (computer && game.status === 'playing' && game.turn !== 'ignaro') {
    const drawn = await computer.secret(MODES[game.mode].length);
    if (!drawn.ok) break;
    const set = playLine(game, drawn.value);
    if (set.ok) return set.value.game;
  }
  return game;
}

/** `capoccione --up-to N`, short of the final game. */
@injectable()
export class StepCommand {
  constructor(
    @inject(Ports.LogReader) private readonly stdin: LogReader,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.MastroOf) private readonly mastroOf: MastroOf,
    @inject(Host.Files) private readonly files: Files,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(path = '-', upTo: number, options: PlayOptions): Promise<number> {
    const started = newStepGame(upTo, options);
    if (!started.ok) return this.messages.fail(`capoccione: ${started.refusal.message}`);
    const game = started.value;
    if (options.random && game.turn === 'ignaro')
      return this.messages.fail(`capoccione: there is no Mastro yet at requirement ${upTo}`);
    const computer = options.random ? this.mastroOf(options) : undefined;
    if (path === '-' && isInteractive(this.terminal)) return this.atTerminal(game, computer);

    const [name, text] = path === '-' ? [STDIN, this.stdin] : [path, this.files.log(path)];
    const input = new GameInput(text.read(), name);
    return this.fromText(game, input, name, computer).finally(() => input.close());
  }

  private async fromText(
    started: StepGame,
    input: GameInput,
    name: string,
    computer?: SequenceSource,
  ): Promise<number> {
    let game = await withSecret(started, computer);
    // As in the final game, nothing begins without the secret that must come first.
    if (game.turn === 'mastro') {
      const secret = await input.secret(MODES[game.mode].length);
      const set = secret.ok ? playLine(game, secret.value) : secret;
      if (!set.ok)
        return this.messages.fail(
          `${placeOf(name, set.refusal.line)}: bad secret: ${set.refusal.message}`,
        );
      game = set.value.game;
    }
    while (game.status === 'playing') {
      const line = await input.line();
      if (!line) break;
      const answer = line.text.ok ? playLine(game, line.text.value) : line.text;
      if (!answer.ok) {
        await this.messages.writeLine(`${placeOf(name, line.number)}: ${answer.refusal.message}`);
        continue;
      }
      if (answer.value.reply !== undefined) await this.output.write(`${answer.value.reply}\n`);
      game = await withSecret(answer.value.game, computer);
    }
    return ExitStatus.ok;
  }

  private async atTerminal(started: StepGame, computer?: SequenceSource): Promise<number> {
    const prompts = await this.loadPrompts();
    const { style } = this.terminal;
    prompts.begin(style.inverse(style.bold(' Capoccione ')));
    prompts.show(`Up to requirement ${started.upTo}: ${stepTitle(started.upTo)}.`);
    let game = await withSecret(started, computer);
    while (game.status === 'playing') {
      const line = await askLine(game, prompts);
      if (line === undefined) break;
      const answer = playLine(game, line);
      if (!answer.ok) {
        warnOf(answer.refusal, game, prompts);
        continue;
      }
      showReply(answer.value.reply, prompts, style);
      game = await withSecret(answer.value.game, computer);
    }
    prompts.end('Alla prossima!');
    return ExitStatus.ok;
  }
}
