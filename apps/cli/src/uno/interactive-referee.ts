import { UseCases } from '@arbitro/adapters/inversify';
import { formatCard, whoIsToAct } from '@arbitro/domain-uno';
import type { LogRules, Position, Referee, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { LineEditor } from '../host/line-editor.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages } from '../messages.js';
import { TextOutput } from '../text-output.js';
import { findMeantWord } from '../typos.js';
import { describeError } from './log-opener.js';
import { drawCard } from './draw-card.js';

const WELCOME = `Type a game line by line, and the referee judges each move.
"help" lists what you can type, "undo" takes a line back, and "quit" ends.
`;

const howToTypeMoves = ({ players: [first, second] }: Position): string =>
  `Now type each move, such as "5 red ${first}" or "draw ${second}".`;

const HELP = `First      3 players, then one name on each line
Optional   rules official stacking | 8 cards | 300 points
Then       the opening card: 7 red
Moves      5 red Ada | joker blue Ada | +4 green Ada | draw Ben | pass Ben
Calls      uno Ada | caught Ada | challenge Ben won (or lost) | swap Ada Cleo
Scoring    hand Ada 7 red, joker | round Ben 7 red
"undo" takes back the last line. "quit" or Ctrl-D ends.
`;

/** Returns a message that suggests a command, if a refused line looks like a typo of one. */
function suggestCommand(line: string): string | undefined {
  // The action `uno` is one letter away from `undo`. Alone, it only lacks a player's name.
  if (line.trim().toLowerCase() === 'uno') return undefined;
  const command = findMeantWord(line, ['help', 'undo', 'quit', 'exit']);
  return command && `"${line.trim()}" is not a move or a command; did you mean "${command}"?`;
}

const isQuitRequest = (line: string): boolean => /^\s*(quit|exit)\s*$/i.test(line);

/** Before the opening card, the prompt asks for the line that the log needs next. */
function setupPrompt({ transcript }: Referee): string {
  const [header, ...laterLines] = transcript.split('\n').filter((line) => line !== '');
  if (header === undefined) return 'How many players? > ';
  const playerCount = Number.parseInt(header);
  return laterLines.length < playerCount
    ? `Name of player ${laterLines.length + 1} of ${playerCount} > `
    : 'Opening card, such as "7 red" > ';
}

/** A number alone answers the question "How many players?". */
const completeHeader = (line: string, { transcript }: Referee): string =>
  /^\s*\d+\s*$/.test(line) && transcript === '' ? `${line.trim()} players` : line;

/** Referees a game that a person types at a terminal while it is being played. */
@injectable()
export class InteractiveReferee {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Host.OpenLineEditor) private readonly openEditor: () => Promise<LineEditor>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(TextOutput) private readonly output: TextOutput,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(rules: LogRules): Promise<number> {
    const referee = this.uno.createReferee(rules);
    const editor = await this.openEditor();
    await this.messages.write(WELCOME);
    let line = await editor.read(this.promptFor(referee));
    while (line !== undefined && !isQuitRequest(line)) {
      await this.handleLine(referee, line);
      line = await editor.read(this.promptFor(referee));
    }
    editor.close();
    const hasQuit = line !== undefined;
    if (!hasQuit) await this.messages.write('\n');
    // Redirected output gets the transcript only now, because until now any line could be undone.
    if (!this.terminal.stdoutIsTty) await this.output.write(referee.transcript);
    const error = hasQuit ? undefined : referee.end();
    return error ? this.messages.fail(describeError('-', error)) : ExitStatus.ok;
  }

  private promptFor(referee: Referee): string {
    const { table } = referee;
    if (!table) return setupPrompt(referee);
    if (table.winner !== null) return '> ';
    const penalty = table.penalty > 0 ? `, ${table.penalty} to draw` : '';
    return `[${drawCard(formatCard(table.top), this.terminal.style)}${penalty}] > `;
  }

  private async handleLine(referee: Referee, line: string): Promise<void> {
    const command = line.trim().toLowerCase();
    if (command === 'help' || command === '?') return this.messages.write(HELP);
    if (command === 'undo') return this.undo(referee);

    const wasSettingUp = !referee.table;
    const { remarks, step, error } = referee.read(completeHeader(line, referee));
    if (error)
      return this.messages.writeLine(
        suggestCommand(line) ?? `Type that line again: ${error.message}`,
      );
    if (wasSettingUp && referee.table) await this.messages.writeLine(howToTypeMoves(referee.table));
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
