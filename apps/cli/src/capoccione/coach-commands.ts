import { Ports } from '@arbitro/adapters/inversify';
import type { Clue, Mode, OutputSink, Result } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { TextStyle, Terminal } from '../host/terminal.js';
import { ExitStatus, Messages } from '../messages.js';
import { CoachLoader } from './coach-loader.js';
import { drawHint } from './views/hint.js';
import { drawReview } from './views/review.js';

interface Options {
  readonly mode?: Mode;
  readonly format: 'text' | 'json';
}

/** Reads a clue written as BET:OK:QUASI, such as RRNNV:1:2. */
function parseClue(text: string): Clue | undefined {
  const [, sequence, beccati, quasiBeccati] = /^([^:]*):(\d{1,3}):(\d{1,3})$/.exec(text) ?? [];
  if (sequence === undefined) return undefined;
  return { sequence, beccati: Number(beccati), quasiBeccati: Number(quasiBeccati) };
}

/** `capoccione hint` and `capoccione review` */
@injectable()
export class CoachCommands {
  constructor(
    @inject(CoachLoader) private readonly coachLoader: CoachLoader,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async hint(clueTexts: readonly string[], { mode = 'partita', format }: Options): Promise<number> {
    const clues = clueTexts.map(parseClue);
    if (!clues.every((clue) => clue !== undefined)) {
      const index = clues.indexOf(undefined);
      const cause = `found "${clueTexts[index]}", expected BET:OK:QUASI, such as RRNNV:1:2`;
      return this.messages.fail(`capoccione: bet ${index + 1}: ${cause}`);
    }
    const coach = await this.coachLoader.coachFor(mode);
    return this.print(coach.hint(clues), format, drawHint);
  }

  async review(
    bets: readonly string[],
    options: Options & { readonly secret: string },
  ): Promise<number> {
    const { mode = 'partita', secret, format } = options;
    const average = await this.coachLoader.averageBets(mode);
    const coach = await this.coachLoader.coachFor(mode);
    const review = coach.review(secret, bets);
    return this.print(review, format, (value, style) => drawReview(value, average, style));
  }

  private async print<T>(
    result: Result<T>,
    format: Options['format'],
    draw: (value: T, style: TextStyle) => string,
  ): Promise<number> {
    if (!result.ok) return this.messages.fail(`capoccione: ${result.refusal.message}`);
    const text =
      format === 'json' ? JSON.stringify(result.value) : draw(result.value, this.terminal.style);
    await this.output.write(`${text}\n`);
    return ExitStatus.ok;
  }
}
