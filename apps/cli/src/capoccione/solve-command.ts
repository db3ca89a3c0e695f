import { Ports } from '@arbitro/adapters/inversify';
import { readLines } from '@arbitro/adapters/text';
import {
  displayReply,
  formatReply,
  markBet,
  MODES,
  parseSequence,
} from '@arbitro/domain-capoccione';
import type { Clue, Mode, OutputSink } from '@arbitro/domain-capoccione';
import type { Coach } from '@arbitro/domain-capoccione/coach';
import type { LogReader } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, plural, Status, STDIN } from '../messages.js';
import { Coaches } from './coaches.js';
import { Guesser } from './guesser.js';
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
    const coach = await this.coaches.of(mode);
    const { length } = MODES[mode];
    if (secret === undefined) return this.againstPerson(new Guesser(coach, length), length);
    const parsed = parseSequence(secret, length);
    if (!parsed.ok) return this.messages.fail(`capoccione: bad secret: ${parsed.refusal.message}`);
    return this.againstSecret(coach, parsed.value);
  }

  private async againstSecret(coach: Coach, secret: string): Promise<number> {
    const clues: Clue[] = [];
    for (let hint = coach.hint(clues); hint.ok; hint = coach.hint(clues)) {
      const clue = { sequence: hint.value.bet, ...markBet(secret, hint.value.bet) };
      clues.push(clue);
      const reply = formatReply(clue, secret.length);
      const shown = this.terminal.output ? displayReply(reply) : reply;
      await this.output.write(`${drawPegs(clue.sequence, this.terminal.paint)}\t${shown}\n`);
    }
    return Status.ok;
  }

  private async againstPerson(guesser: Guesser, length: number): Promise<number> {
    if (this.terminal.input) await this.messages.write(welcome(length));
    await this.showBet(guesser);
    for await (const { number, text } of readLines(this.stdin.read(), STDIN)) {
      if (text?.trimStart().startsWith('#')) continue;
      const problem = text === null ? 'this line is too long to be a reply' : guesser.hear(text);
      if (problem) {
        await this.messages.say(this.terminal.input ? problem : `${STDIN}:${number}: ${problem}`);
        if (guesser.isStuck) await this.messages.say(HOW_TO_CORRECT);
      } else if (guesser.isDone) {
        await this.messages.say(`Done in ${plural(guesser.replies, 'bet')}.`);
        break;
      } else await this.showBet(guesser);
    }
    return guesser.isStuck ? Status.badInput : Status.ok;
  }

  private async showBet({ hint, replies }: Guesser): Promise<void> {
    if (!hint.ok) return;
    const { paint, output: isShown } = this.terminal;
    const pegs = drawPegs(hint.value.bet, paint);
    const possible = paint.dim(plural(hint.value.possible, 'possible secret'));
    await this.output.write(isShown ? `\nBet ${replies + 1}  ${pegs}  ${possible}\n` : `${pegs}\n`);
  }
}
