// Works out what a program meant by a line that it printed. The line is wrong, so the patterns are
// loose: they ignore letter case and spacing.
import type { Marks } from '../game/marks.js';
import { MODES, type Mode } from '../game/mode.js';
import { parseReply } from '../game/replies.js';

const REPLY_WORD = /(?<![a-z])(ok|quasi|bravone|nada|game\s*over)/i;

/** The replies of requirements 8 and 9 are a digit, or initials. An empty line is a reply too. */
const DIGIT_OR_INITIALS = /^(\d|[RNVG]*)$/i;

export interface PrintedReply {
  /** False for other text, such as a greeting. */
  readonly looksLikeReply: boolean;
  readonly saysGameOver: boolean;
  readonly saysWin: boolean;
  /** The marks that it gives, if it can be read as marks. */
  readonly marks?: Marks;
}

export const looksLikeReply = (text: string): boolean =>
  REPLY_WORD.test(text) || DIGIT_OR_INITIALS.test(text.trim());

export function parsePrintedReply(text: string, mode: Mode): PrintedReply {
  const marks = parseReply(text, MODES[mode].length);
  return {
    looksLikeReply: looksLikeReply(text),
    saysGameOver: /^\s*game\s*over/i.test(text),
    saysWin: /bravone/i.test(text),
    marks: marks.ok ? marks.value : undefined,
  };
}
