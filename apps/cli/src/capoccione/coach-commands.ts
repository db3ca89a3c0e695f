import { Ports } from '@arbitro/adapters/inversify';
import { parseSequence } from '@arbitro/domain-capoccione';
import type { Board, Clue, OutputSink, Refusal } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages } from '../messages.js';
import { TextOutput } from '../text-output.js';
import { withFittingBoards } from './advice.js';
import { kataModeOf } from './board-options.js';
import { CoachLoader } from './coach-loader.js';
import { exampleBet } from './typing-help.js';
import { drawHint, drawSecrets } from './views/hint.js';
import { drawLegend } from './views/legend.js';

type Format = 'text' | 'json';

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
    @inject(Ports.OutputSink) private readonly dataOutput: OutputSink,
    @inject(TextOutput) private readonly textOutput: TextOutput,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async hint(
    board: Board,
    clueTexts: readonly string[],
    { format, list }: { readonly format: Format; readonly list?: boolean },
  ): Promise<number> {
    const clues = clueTexts.map(parseClue);
    if (!clues.every((clue) => clue !== undefined)) {
      const index = clues.indexOf(undefined);
      const example = kataModeOf(board) === 'partita' ? 'RRNNV:1:2' : `${exampleBet(board)}:1:0`;
      const cause = `found "${clueTexts[index]}", expected BET:OK:QUASI, such as ${example}`;
      return this.messages.fail(`capoccione: bet ${index + 1}: ${cause}`);
    }
    const coach = await this.coachLoader.coachFor(board);
    const hint = coach.hint(clues);
    if (!hint.ok)
      return this.refuse(
        hint.refusal,
        board,
        clues.map(({ sequence }) => sequence),
      );
    const listed = list ? coach.possibleSecrets(clues) : undefined;
    const secrets = listed?.ok ? listed.value : undefined;

    if (format === 'json') return this.printJson({ ...hint.value, secrets });
    const lines = [drawHint(hint.value, board, this.terminal.style)];
    if (secrets) lines.push(drawSecrets(secrets, hint.value.possible));
    return this.printText(lines.join('\n'), board);
  }

  async review(
    board: Board,
    bets: readonly string[],
    { format, secret }: { readonly format: Format; readonly secret: string },
  ): Promise<number> {
    const coach = await this.coachLoader.coachFor(board);
    const review = coach.review(secret, bets);
    if (!review.ok) return this.refuse(review.refusal, board, [secret, ...bets]);
    if (format === 'json') return this.printJson(review.value);
    const text = await this.coachLoader.reviewText(review.value, board, this.terminal.style);
    return this.printText(text, board);
  }

  private refuse(refusal: Refusal, board: Board, sequences: readonly string[]): Promise<number> {
    const refused = sequences.find((sequence) => !parseSequence(sequence, board).ok);
    return this.messages.fail(`capoccione: ${withFittingBoards(refusal, refused)}`);
  }

  private async printJson(value: object): Promise<number> {
    await this.dataOutput.write(`${JSON.stringify(value)}\n`);
    return ExitStatus.ok;
  }

  /** Scripts may read the text for the kata's boards, so in a pipe that text has no legend. */
  private async printText(text: string, board: Board): Promise<number> {
    const { stdoutIsTty, style } = this.terminal;
    const needsLegend = stdoutIsTty || !kataModeOf(board);
    await this.textOutput.write(
      needsLegend ? `${text}\n\n${drawLegend(board, style)}\n` : `${text}\n`,
    );
    return ExitStatus.ok;
  }
}
