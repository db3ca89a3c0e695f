import { Ports } from '@arbitro/adapters/inversify';
import { readLines } from '@arbitro/adapters/text';
import { displayReply, formatReply, MODES } from '@arbitro/domain-capoccione';
import type { Mode, OutputSink } from '@arbitro/domain-capoccione';
import type { Guesser } from '@arbitro/domain-capoccione/coach';
import type { LogReader } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, plural, ExitStatus, STDIN } from '../messages.js';
import { Coaches } from './coaches.js';
import { ASKS_FOR_HELP } from './terminal-players.js';
import { drawPegs } from './views/pegs.js';

const welcome = (
  length: number,
): string => `Think of ${length} colours among R rosso, N nero, V verde and G giallo.
Reply to each bet with "OK,OK QUASI", or "2 1", an empty line for no marks, or "Bravone!".
To change an earlier reply, type "correct 1 OK QUASI". Ctrl-D leaves.
`;

const HOW_TO_CORRECT =
  'Type that reply again, or change an earlier one with "correct BET-NUMBER REPLY".';

/** `capoccione solve` */
@injectable()
export class SolveCommand {
  constructor(
    @inject(Coaches) private readonly coaches: Coaches,
    @inject(Ports.LogReader) private readonly stdin: LogReader,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run({
    mode = 'partita',
    secret,
  }: {
    readonly mode?: Mode;
    readonly secret?: string;
  }): Promise<number> {
    const guesser = await this.coaches.guesser(mode);
    return secret === undefined
      ? this.againstPerson(guesser, MODES[mode].length)
      : this.againstSecret(guesser, secret);
  }

  private async againstSecret(guesser: Guesser, secret: string): Promise<number> {
    const clues = guesser.crack(secret);
    if (!clues.ok) return this.messages.fail(`capoccione: bad secret: ${clues.refusal.message}`);
    for (const clue of clues.value) {
      const reply = formatReply(clue, clue.sequence.length);
      const shown = this.terminal.stdoutIsTty ? displayReply(reply) : reply;
      await this.output.write(`${drawPegs(clue.sequence, this.terminal.style)}\t${shown}\n`);
    }
    return ExitStatus.ok;
  }

  private async againstPerson(guesser: Guesser, length: number): Promise<number> {
    if (this.terminal.stdinIsTty) await this.messages.write(welcome(length));
    await this.showBet(guesser);
    for await (const { number, text } of readLines(this.stdin.read(), STDIN)) {
      if (text?.trimStart().startsWith('#')) continue;
      if (this.terminal.stdinIsTty && ASKS_FOR_HELP.test(text ?? '')) {
        await this.messages.write(welcome(length));
        continue;
      }
      const heard = text === null ? undefined : guesser.hear(text);
      const problem = heard
        ? !heard.ok && heard.refusal.message
        : 'this line is too long to be a reply';
      if (problem) {
        await this.messages.writeLine(
          this.terminal.stdinIsTty ? problem : `${STDIN}:${number}: ${problem}`,
        );
        if (guesser.status === 'stuck') await this.messages.writeLine(HOW_TO_CORRECT);
      } else if (guesser.status === 'done') {
        await this.messages.writeLine(`Done in ${plural(guesser.bets.length, 'bet')}.`);
        break;
      } else await this.showBet(guesser);
    }
    return guesser.status === 'stuck' ? ExitStatus.badInput : ExitStatus.ok;
  }

  private async showBet({ next, bets }: Guesser): Promise<void> {
    if (!next) return;
    const { style, stdoutIsTty: isShown } = this.terminal;
    const pegs = drawPegs(next.bet, style);
    const possible = style.dim(plural(next.possible, 'possible secret'));
    await this.output.write(
      isShown ? `\nBet ${bets.length + 1}  ${pegs}  ${possible}\n` : `${pegs}\n`,
    );
  }
}
