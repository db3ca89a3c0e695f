import { Ports } from '@arbitro/adapters/inversify';
import { readLines } from '@arbitro/adapters/text';
import { displayReply, formatReply, MODES } from '@arbitro/domain-capoccione';
import type { Mode, OutputSink } from '@arbitro/domain-capoccione';
import type { Guesser } from '@arbitro/domain-capoccione/coach';
import type { LogReader } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages, plural, STDIN } from '../messages.js';
import { CoachLoader } from './coach-loader.js';
import { isHelpRequest } from './typing-help.js';
import { drawPegs } from './views/pegs.js';

const instructions = (
  length: number,
): string => `Think of ${length} colours among R rosso, N nero, V verde and G giallo.
Reply to each bet with "OK,OK QUASI", or "2 1", an empty line for no marks, or "Bravone!".
To change an earlier reply, type "correct 1 OK QUASI". Ctrl-D leaves.
`;

const HOW_TO_CORRECT =
  'Type that reply again, or change an earlier one with "correct BET-NUMBER REPLY".';

interface Options {
  readonly mode?: Mode;
  readonly secret?: string;
}

/**
 * Gives a line to the guesser, and returns what is wrong with it. A line that is too long is null.
 */
function submitReply(guesser: Guesser, line: string | null): string | undefined {
  if (line === null) return 'this line is too long to be a reply';
  const result = guesser.hear(line);
  return result.ok ? undefined : result.refusal.message;
}

/** `capoccione solve` lets the computer guess. */
@injectable()
export class SolveCommand {
  constructor(
    @inject(CoachLoader) private readonly coachLoader: CoachLoader,
    @inject(Ports.LogReader) private readonly stdin: LogReader,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run({ mode = 'partita', secret }: Options): Promise<number> {
    const guesser = await this.coachLoader.newGuesser(mode);
    return secret === undefined
      ? this.solveWithTypedReplies(guesser, MODES[mode].length)
      : this.solveKnownSecret(guesser, secret);
  }

  private async solveKnownSecret(guesser: Guesser, secret: string): Promise<number> {
    const clues = guesser.crack(secret);
    if (!clues.ok) return this.messages.fail(`capoccione: bad secret: ${clues.refusal.message}`);
    for (const clue of clues.value) {
      const reply = formatReply(clue, clue.sequence.length);
      const shown = this.terminal.stdoutIsTty ? displayReply(reply) : reply;
      await this.output.write(`${drawPegs(clue.sequence, this.terminal.style)}\t${shown}\n`);
    }
    return ExitStatus.ok;
  }

  private async solveWithTypedReplies(guesser: Guesser, length: number): Promise<number> {
    const { stdinIsTty } = this.terminal;
    if (stdinIsTty) await this.messages.write(instructions(length));
    await this.showNextBet(guesser);
    for await (const { number, text } of readLines(this.stdin.read(), STDIN)) {
      const isComment = text?.trimStart().startsWith('#');
      if (isComment) continue;
      if (stdinIsTty && isHelpRequest(text ?? '')) {
        await this.messages.write(instructions(length));
        continue;
      }
      const problem = submitReply(guesser, text);
      if (problem) {
        await this.messages.writeLine(stdinIsTty ? problem : `${STDIN}:${number}: ${problem}`);
        if (guesser.status === 'stuck') await this.messages.writeLine(HOW_TO_CORRECT);
        continue;
      }
      if (guesser.status === 'done') {
        await this.messages.writeLine(`Done in ${plural(guesser.bets.length, 'bet')}.`);
        break;
      }
      await this.showNextBet(guesser);
    }
    return guesser.status === 'stuck' ? ExitStatus.badInput : ExitStatus.ok;
  }

  private async showNextBet({ next, bets }: Guesser): Promise<void> {
    if (!next) return;
    const { style, stdoutIsTty } = this.terminal;
    const pegs = drawPegs(next.bet, style);
    const possible = style.dim(plural(next.possible, 'possible secret'));
    await this.output.write(
      stdoutIsTty ? `\nBet ${bets.length + 1}  ${pegs}  ${possible}\n` : `${pegs}\n`,
    );
  }
}
