import { formatMove, type Move } from '../game/move.js';
import { normalized, seatOf } from '../game/names.js';
import type { RuleSet } from '../game/rules.js';
import { isHeader, readMove } from './grammar.js';
import { isTooLong, MAX_LINE_LENGTH } from './lines.js';
import { quote, unreadable, type Unreadable } from './log-error.js';
import { Preamble, type PreambleEntry } from './preamble.js';
import { allWords, beforeComment } from './words.js';

export interface MoveEntry {
  readonly kind: 'move';
  /** The line in its plain form. */
  readonly text: string;
  readonly move: Move;
  /** -1 for a name that is not at the table. */
  readonly seat: number;
}

export type Entry =
  | PreambleEntry
  | MoveEntry
  | Unreadable
  | { readonly kind: 'blank' }
  | { readonly kind: 'comment'; readonly text: string };

// A game has few distinct lines, so each is parsed once. Both bounds keep memory flat.
const MEMO_SIZE = 8192;
const MEMO_LINE_LENGTH = 200;

/** Text cut from a chunk keeps the whole chunk alive in V8; a copy does not. */
const detach = (line: string): string => ` ${line}`.slice(1);

/** Says what each line of a log is. It knows the grammar, and judges no move. */
export class LogParser {
  private readonly preamble: Preamble;
  private readonly memo = new Map<string, Entry>();
  private players: readonly string[] | undefined;

  constructor(rules: RuleSet, allowTitles: boolean) {
    this.preamble = new Preamble(rules, allowTitles);
  }

  parse(line: string): Entry {
    return this.memo.get(line) ?? this.parseNew(detach(line));
  }

  /** What is missing if the log ends here. It may end anywhere after the opening card. */
  end(): Unreadable | undefined {
    return this.players ? undefined : this.preamble.end();
  }

  private parseNew(line: string): Entry {
    const entry = this.read(line);
    if (entry.kind === 'opening') this.players = entry.players;
    if ((entry.kind === 'move' || entry.kind === 'comment') && line.length <= MEMO_LINE_LENGTH) {
      if (this.memo.size === MEMO_SIZE) this.memo.clear();
      this.memo.set(line, entry);
    }
    return entry;
  }

  private read(line: string): Entry {
    if (line.slice(0, MAX_LINE_LENGTH).includes('\0')) {
      return unreadable(
        'binary-file',
        'binary data',
        'text (UTF-8, Windows-1252, or UTF-16 with a BOM)',
      );
    }
    if (isTooLong(line)) {
      return unreadable('line-too-long', 'a longer line', 'at most 10,000 characters a line');
    }
    const all = allWords(line);
    if (all.length === 0) return { kind: 'blank' };
    const words = beforeComment(all);
    if (words.length === 0) return { kind: 'comment', text: normalized(all.join(' ')) };
    return this.players ? moveEntry(words, this.players) : this.preamble.read(words);
  }
}

function moveEntry(words: readonly string[], players: readonly string[]): MoveEntry | Unreadable {
  if (isHeader(words)) {
    const found = `${quote(words.join(' '))}, the header of a second game`;
    return unreadable('second-game', found, 'a move: each game needs a file of its own');
  }
  const typed = readMove(words);
  if (typed.kind === 'unreadable') return typed;
  const seat = seatOf(players, typed.player);
  const move = { ...typed, player: players[seat] ?? typed.player };
  return { kind: 'move', text: formatMove(move), move, seat };
}
