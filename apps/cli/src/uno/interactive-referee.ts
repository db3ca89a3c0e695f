import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { formatCard, whoIsToAct } from '@arbitro/domain-uno';
import type { LogRules, OutputSink, Referee, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { LineEditor } from '../host/line-editor.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages } from '../messages.js';
import { describeError } from './log-opener.js';
import { drawCard } from './draw-card.js';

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

/** Referees a game that a person types at a terminal while it is being played. */
@injectable()
export class InteractiveReferee {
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
    for (;;) {
      const line = await editor.read(this.promptFor(referee));
      if (line === undefined) break;
      await this.handleLine(referee, line);
    }
    editor.close();
    await this.messages.write('\n');
    // Redirected output gets the transcript only now, because until now any line could be undone.
    if (!this.terminal.stdoutIsTty) await this.output.write(referee.transcript);
    const error = referee.end();
    return error ? this.messages.fail(describeError('-', error)) : ExitStatus.ok;
  }

  private promptFor({ table }: Referee): string {
    if (!table || table.winner !== null) return '> ';
    const penalty = table.penalty > 0 ? `, ${table.penalty} to draw` : '';
    return `[${drawCard(formatCard(table.top), this.terminal.style)}${penalty}] > `;
  }

  private async handleLine(referee: Referee, line: string): Promise<void> {
    const command = line.trim().toLowerCase();
    if (command === 'help' || command === '?') return this.messages.write(HELP);
    if (command === 'undo') return this.undo(referee);

    const { remarks, step, error } = referee.read(line);
    if (error) return this.messages.writeLine(`Type that line again: ${error.message}`);
    // The person must see the remarks even when standard output is redirected.
    const screen = this.terminal.stdoutIsTty ? this.output : this.messages;
    await screen.write(remarks);
    if (step?.fault) await this.messages.writeLine(`Why: ${step.fault.message}`);
  }

  private async undo(referee: Referee): Promise<void> {
    const undone = referee.undo();
    await this.messages.writeLine(undone ? `Took back "${undone}"` : 'Nothing to take back');
    const next = referee.table && whoIsToAct(referee.table);
    if (next) await this.messages.writeLine(`It is ${next.player}'s turn`);
  }
}
