// A board as a user enters it, in the form or in the solver's address.
import { BOARDS, defineBoard, nameOfBoard } from '@arbitro/domain-capoccione';
import type { Board, BoardName, Result } from '@arbitro/domain-capoccione';

/** The fields of a board of the user's own, as they were typed. */
export interface BoardFields {
  readonly pegs: string;
  readonly colours: string;
  readonly repeats: boolean;
  /** It is empty for no limit. */
  readonly bets: string;
}

export interface BoardForm extends BoardFields {
  /** The other fields count only if this is `own`. */
  readonly choice: BoardName | 'own';
}

/** Returns the shortest text that gives the board's colours: a number, the initials, or the names. */
function formatColours({ colours }: Board): string {
  function givesSameColours(text: string): boolean {
    const board = defineBoard({ colours: text });
    return board.ok && JSON.stringify(board.value.colours) === JSON.stringify(colours);
  }
  const shortTexts = [String(colours.length), colours.map(({ initial }) => initial).join('')];
  return shortTexts.find(givesSameColours) ?? colours.map(({ name }) => name).join(',');
}

export const fieldsOf = (board: Board): BoardFields => ({
  pegs: String(board.pegs),
  colours: formatColours(board),
  repeats: board.repeats,
  bets: String(board.maxBets ?? ''),
});

/** With a named board, the fields offer the classic board as a start for one of the user's own. */
export function formOf(board: Board): BoardForm {
  const name = nameOfBoard(board);
  return { choice: name ?? 'own', ...fieldsOf(name ? BOARDS.classic : board) };
}

const badBoard = (message: string): Result<never> => ({
  ok: false,
  refusal: { code: 'bad-board', message },
});

export function parseFields({ pegs, colours, repeats, bets }: BoardFields): Result<Board> {
  if (!/^\d+$/.test(pegs)) return badBoard('the pegs must be a whole number');
  if (colours.trim() === '') return badBoard('enter the number of colours, or their names');
  if (!/^\d*$/.test(bets.trim()))
    return badBoard('the bets must be a whole number, or empty for no limit');
  const maxBets = bets.trim() === '' ? null : Number(bets);
  return defineBoard({ pegs: Number(pegs), colours, repeats, maxBets });
}

export const parseForm = (form: BoardForm): Result<Board> =>
  form.choice === 'own' ? parseFields(form) : { ok: true, value: BOARDS[form.choice] };
