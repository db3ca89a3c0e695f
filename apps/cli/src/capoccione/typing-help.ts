// What the terminal games share about typed input: the words for help and for leaving, and the
// advice.
import { COLOURS, formatLegend, type Board, type Refusal } from '@arbitro/domain-capoccione';

export const isHelpRequest = (typed: string): boolean => /^\s*(help|h|\?|--help)\s*$/i.test(typed);
export const isQuitRequest = (typed: string): boolean => /^\s*(quit|exit|q|esci)\s*$/i.test(typed);

const KATA_NAMES = COLOURS.map(({ initial, name, english }) => `${initial} ${name} (${english})`);

export const howToType = (board: Board): string =>
  formatLegend(board) === formatLegend({ colours: COLOURS })
    ? `Use names or Italian initials:\n${KATA_NAMES.join(', ')}.`
    : `Use ${formatLegend(board)}.`;

/** A valid bet, made of the board's first colours. */
export const exampleBet = ({ pegs, colours }: Board): string =>
  Array.from({ length: pegs }, (_, peg) => colours[peg % colours.length]!.initial).join('');

/** The usual messages quote the input, which would reveal part of a secret. */
export function explainHiddenSecret({ code, message }: Refusal, board: Board): string {
  if (code === 'unknown-colour') return `One of those is not a colour. ${howToType(board)}`;
  return code === 'repeated-colour' ? 'This board allows no repeats.' : message;
}
