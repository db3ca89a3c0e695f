import { Ports } from '@arbitro/adapters/inversify';
import { readLines } from '@arbitro/adapters/text';
import { displayReply, newGame, viewGame } from '@arbitro/domain-capoccione';
import type { Board, OutputSink, Refusal } from '@arbitro/domain-capoccione';
import type { Guesser } from '@arbitro/domain-capoccione/coach';
import type { LogReader } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { LineEditor } from '../host/line-editor.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages, STDIN } from '../messages.js';
import { withFittingBoards } from './advice.js';
import { asGameOptions } from './board-options.js';
import { CoachLoader } from './coach-loader.js';
import { isHelpRequest, isQuitRequest } from './typing-help.js';
import { drawLegend } from './views/legend.js';
import { drawPegs } from './views/pegs.js';
import { describeEnding, drawInstructions, drawNextBet } from './views/solve.js';

const HOW_TO_CORRECT =
  'Type another reply, or change an earlier one with "correct BET-NUMBER REPLY".';

const isComment = (line: string): boolean => line.trimStart().startsWith('#');

const exitStatusOf = ({ status }: Guesser): number =>
  status === 'stuck' ? ExitStatus.badInput : ExitStatus.ok;

/** The prompt asks for a reply to the next bet or, after a contradiction, to the last one again. */
const promptFor = ({ bets, next }: Guesser): string =>
  `Reply to bet ${bets.length + (next ? 1 : 0)} (OK QUASI) > `;

/** `capoccione solve` lets the computer guess. */
@injectable()
export class SolveCommand {
  constructor(
    @inject(CoachLoader) private readonly coachLoader: CoachLoader,
    @inject(Ports.LogReader) private readonly stdin: LogReader,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.OpenLineEditor) private readonly openEditor: () => Promise<LineEditor>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(board: Board, secret: string | undefined): Promise<number> {
    const guesser = await this.coachLoader.newGuesser(board);
    if (secret !== undefined) return this.solveKnownSecret(guesser, board, secret);
    if (this.terminal.stdinIsTty) await this.askForReplies(guesser, board);
    else await this.readReplies(guesser, board);
    return exitStatusOf(guesser);
  }

  private async solveKnownSecret(guesser: Guesser, board: Board, secret: string): Promise<number> {
    const { stdoutIsTty, style } = this.terminal;
    const refuse = (refusal: Refusal): Promise<number> =>
      this.messages.fail(`capoccione: bad secret: ${withFittingBoards(refusal, secret)}`);
    const clues = guesser.crack(secret);
    if (!clues.ok) return refuse(clues.refusal);
    // The replies come from a real game, because the last one may be "Game over".
    const game = newGame('solve', secret, asGameOptions(board));
    if (!game.ok) return refuse(game.refusal);
    for (const { sequence, reply } of viewGame({ ...game.value, bets: clues.value }).bets) {
      const shown = stdoutIsTty ? displayReply(reply) : reply;
      await this.output.write(`${drawPegs(sequence, board, style)}\t${shown}\n`);
    }
    if (stdoutIsTty) await this.messages.write(`\n${drawLegend(board, style)}\n`);
    return ExitStatus.ok;
  }

  private async readReplies(guesser: Guesser, board: Board): Promise<void> {
    await this.showProgress(guesser, board);
    for await (const { number, text } of readLines(this.stdin.read(), STDIN)) {
      const place = `${STDIN}:${number}: `;
      if (text === null)
        await this.showProblem(`${place}this line is too long to be a reply`, guesser);
      else await this.submitReply(text, guesser, board, place);
      if (guesser.status === 'done') return;
    }
  }

  private async askForReplies(guesser: Guesser, board: Board): Promise<void> {
    const instructions = drawInstructions(board, this.terminal.style);
    const editor = await this.openEditor();
    await this.messages.write(instructions);
    await this.showProgress(guesser, board);
    while (guesser.status !== 'done') {
      const line = await editor.read(promptFor(guesser));
      if (line === undefined) await this.messages.write('\n');
      if (line === undefined || isQuitRequest(line)) break;
      if (isHelpRequest(line)) await this.messages.write(instructions);
      else if (line.trim().toLowerCase() === 'undo') await this.undo(guesser, board);
      else await this.submitReply(line, guesser, board);
    }
    editor.close();
  }

  private async submitReply(
    line: string,
    guesser: Guesser,
    board: Board,
    place = '',
  ): Promise<void> {
    if (isComment(line)) return;
    const result = guesser.hear(line);
    if (result.ok) await this.showProgress(guesser, board);
    else await this.showProblem(place + result.refusal.message, guesser);
  }

  private async undo(guesser: Guesser, board: Board): Promise<void> {
    if (!guesser.undo()) return this.messages.writeLine('There is no reply to take back.');
    await this.messages.writeLine(`Took back the reply to bet ${guesser.bets.length + 1}.`);
    await this.showProgress(guesser, board);
  }

  private async showProblem(problem: string, { status }: Guesser): Promise<void> {
    await this.messages.writeLine(problem);
    if (status === 'stuck') await this.messages.writeLine(HOW_TO_CORRECT);
  }

  /** Shows the next bet, or how the game has ended. */
  private async showProgress(guesser: Guesser, board: Board): Promise<void> {
    const { next, bets, status } = guesser;
    if (status === 'done') return this.messages.writeLine(describeEnding(guesser, board));
    if (!next) return;
    const { style, stdoutIsTty } = this.terminal;
    await this.output.write(
      stdoutIsTty ? `\n${drawNextBet(next, bets.length + 1, board, style)}\n` : `${next.bet}\n`,
    );
  }
}
