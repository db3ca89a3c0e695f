// The options that choose a board. The game and the coach's commands share them.
import { BOARDS, countPegs, defineBoard, MODES, nameOfBoard } from '@arbitro/domain-capoccione';
import type { Board, BoardName, GameOptions, Mode, Result } from '@arbitro/domain-capoccione';
import { InvalidArgumentError, Option, type Command } from 'commander';

interface BoardArguments {
  readonly mode?: Mode;
  readonly board?: BoardName;
  readonly pegs?: number;
  readonly colours?: string;
  /** Commander sets this to true unless `--no-repeats` is given. */
  readonly repeats?: boolean;
  readonly bets?: number | 'none';
}

// These parsers check only the form. `defineBoard` checks the ranges.
function parsePegs(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 2 to 6.');
}

function parseBets(text: string): number | 'none' {
  if (/^\d+$/.test(text)) return Number(text);
  if (text.toLowerCase() === 'none') return 'none';
  throw new InvalidArgumentError('Expected a whole number from 1 to 100, or "none".');
}

const modeOption = (): Option =>
  new Option(
    '--mode <name>',
    'partita (5 pegs, 12 bets; the default) or allenamento (4 pegs, no limit)',
  ).choices(Object.keys(MODES));

const boardOptions = (): Option[] => [
  new Option('--board <name>', 'the board to start from')
    .choices(Object.keys(BOARDS))
    .conflicts('mode'),
  new Option('--pegs <n>', 'the length of a sequence, from 2 to 6').argParser(parsePegs),
  new Option(
    '--colors, --colours <list>',
    'a number from 2 to 10, characters such as 012345, or names such as red,blue,black',
  ),
  new Option('--no-repeats', 'a sequence may not use a colour twice'),
  new Option('--bets <n>', 'the limit on bets, from 1 to 100, or "none"').argParser(parseBets),
];

/** Whether any option other than `--mode` describes the board. */
export const hasBoardOptions = ({ board, pegs, colours, repeats, bets }: BoardArguments): boolean =>
  repeats === false || [board, pegs, colours, bets].some((value) => value !== undefined);

/** The mode whose board this is, or undefined if it is not one of the kata's two boards. */
export function kataModeOf(board: Board): Mode | undefined {
  const name = nameOfBoard(board);
  return name !== undefined && name in MODES ? (name as Mode) : undefined;
}

/** The options that start a game on this board: `mode` for the kata's two, or else `board`. */
export function asGameOptions(board: Board): Pick<GameOptions, 'mode' | 'board'> {
  const mode = kataModeOf(board);
  return { mode, board: mode ? undefined : board };
}

/**
 * The board that the options describe. If they give colours but no length, the pegs are counted
 * from the first sequence on the command line, so that a puzzle can be typed as it is printed.
 */
function chooseBoard(options: BoardArguments, firstSequence?: string): Result<Board> {
  const { pegs, colours, repeats, bets } = options;
  const from = options.board ?? options.mode;
  const fields = {
    from,
    pegs,
    colours,
    repeats: repeats === false ? false : undefined,
    maxBets: bets === 'none' ? null : bets,
  };
  const shouldCountPegs = colours !== undefined && pegs === undefined && from === undefined;
  if (!shouldCountPegs || firstSequence === undefined) return defineBoard(fields);

  const withColours = defineBoard({ colours });
  if (!withColours.ok) return withColours;
  const counted = countPegs(firstSequence, withColours.value);
  const board = counted.ok ? defineBoard({ ...fields, pegs: counted.value }) : counted;
  if (board.ok) return board;
  const message = `${board.refusal.message} (the pegs are counted from "${firstSequence}")`;
  return { ok: false, refusal: { ...board.refusal, message } };
}

export function withBoardOptions(command: Command): Command {
  for (const option of [modeOption(), ...boardOptions()])
    command.addOption(option.helpGroup('Board:'));
  return command;
}

/** The board that a command's options describe. A bad one ends the command with its cause. */
export function boardOrExit(command: Command, firstSequence: string | undefined): Board {
  const options = command.opts();
  const board = chooseBoard(options, firstSequence);
  if (!board.ok) command.error(`error: ${board.refusal.message}`);
  if (options.upTo !== undefined && !kataModeOf(board.value))
    command.error(
      "error: option '--up-to' belongs to the kata, and cannot be used on another board",
    );
  if (options.daily && hasBoardOptions(options) && kataModeOf(board.value) !== 'partita')
    command.error("error: the day's puzzle is a partita, and cannot be played on another board");
  return board.value;
}

/** `grade` takes no board. It declares the options, hidden, so that it can say why it refuses. */
export function refuseBoardsForGrading(grade: Command): Command {
  for (const option of boardOptions()) grade.addOption(option.hideHelp());
  return grade.hook('preAction', () => {
    if (hasBoardOptions(grade.opts()))
      grade.error('error: grading belongs to the kata, and takes no other board');
  });
}
