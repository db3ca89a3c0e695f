import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { formatCard, whoIsToAct } from '@arbitro/domain-uno';
import type { LogRules, OutputSink, Referee, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { LineEditor } from '../host/line-editor.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, ExitStatus } from '../messages.js';
import { describeError } from './logs.js';
import { paintCard } from './views/cards.js';

const WELCOME = `Type the game: "3 players", a name a line, the opening card ("7 red"), then moves
("5 red Alice", "draw Bob"). "undo" takes a line back, "help" lists all, Ctrl-D ends.
`;

const HELP = `First      3 players, then a name a line
Optional   rules official stacking | 8 cards | 300 points
Then       the opening card: 7 red
Moves      5 red Ada | joker blue Ada | +4 green Ada | draw Ben | pass Ben
Calls      uno Ada | caught Ada | challenge Ben won (or lost) | swap Ada Cleo
Scoring    hand Ada 7 red, joker | round Ben 7 red
"undo" takes back the last line. Ctrl-D ends.
`;

/** `uno` for a person who types the game as it is played. */
@injectable()
export class TypedLog {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.OpenLineEditor) private readonly openEditor: () => Promise<LineEditor>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Ports.OutputSink) private readonly output: OutputSink,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(rules: LogRules): Promise<number> {
    const referee = this.uno.createReferee(rules);
    const editor = await this.openEditor();
    await this.messages.write(WELCOME);
    for (let line; (line = await editor.read(this.promptFor(referee))) !== undefined;)
      await this.answer(referee, line);
    editor.close();
    await this.messages.write('\n');
    // A file gets the transcript last, since any line may yet be taken back.
    if (!this.terminal.stdoutIsTty) await this.output.write(referee.transcript);
    const error = referee.end();
    return error ? this.messages.fail(describeError('-', error)) : ExitStatus.ok;
  }

  private promptFor({ table }: Referee): string {
    if (!table || table.winner !== null) return '> ';
    const waiting = table.penalty > 0 ? `, ${table.penalty} to draw` : '';
    return `[${paintCard(formatCard(table.top), this.terminal.style)}${waiting}] > `;
  }

  private async answer(referee: Referee, line: string): Promise<void> {
    const word = line.trim().toLowerCase();
    if (word === 'help' || word === '?') return this.messages.write(HELP);
    if (word === 'undo') {
      const undone = referee.undo();
      await this.messages.writeLine(undone ? `Took back "${undone}"` : 'Nothing to take back');
      const next = referee.table && whoIsToAct(referee.table);
      return next ? this.messages.writeLine(`It is ${next.player}'s turn`) : undefined;
    }
    const { remarks, step, error } = referee.read(line);
    if (error) return this.messages.writeLine(`Type that line again: ${error.message}`);
    await (this.terminal.stdoutIsTty ? this.output : this.messages).write(remarks);
    if (step?.fault) await this.messages.writeLine(`Why: ${step.fault.message}`);
  }
}
