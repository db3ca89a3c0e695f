// Works out what a program meant by a line that it printed. The line is wrong, so the patterns are
// loose: they ignore letter case and spacing.

export interface PrintedLine {
  readonly text: string;
  /** Whether it is a `#` line. */
  readonly isRemark: boolean;
  readonly saysWrongPlayer: boolean;
  readonly saysWrongCard: boolean;
  readonly saysCardsLeft: boolean;
  readonly saysWin: boolean;
}

export const parsePrintedLine = (text: string): PrintedLine => ({
  text,
  isRemark: text.trimStart().startsWith('#'),
  saysWrongPlayer: /wrong\s*player/i.test(text),
  saysWrongCard: /wrong\s*card/i.test(text),
  saysCardsLeft: /left/i.test(text),
  saysWin: /win/i.test(text),
});
