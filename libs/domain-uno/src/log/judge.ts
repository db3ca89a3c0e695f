import type { Action } from '../game/action.js';
import { formatCard } from '../game/card.js';
import { FAULT_KINDS } from '../game/fault-kinds.js';
import { normalized } from '../game/names.js';
import { undealt } from '../game/position.js';
import { checkRules, chooseRules, type RuleSet } from '../game/rule-set.js';
import { rulebookOf, type Rulebook } from '../game/rulebook.js';
import { step, type Stepped } from '../game/step.js';
import type { Position } from '../game/table.js';
import { anyAction, plainAction, type ActionLine } from './action-parser.js';
import { detach, isTooLong, MAX_LINE_LENGTH } from './lines.js';
import { quote, unreadable, type LogError, type Unreadable } from './log-error.js';
import { Preamble, type Opening, type PreambleLine } from './preamble.js';
import { allWords, beforeComment } from './words.js';

/** The rules that a log is judged by, besides those that it names itself. */
export interface LogRules {
  /** The statement's rules, if left out. */
  readonly rules?: RuleSet;
  /** Rules that stay off even if the log names them. */
  readonly without?: RuleSet;
}

/** The opening card or a later line, judged. The opening card is the action that starts round 1. */
export interface ActionRuling extends Stepped {
  readonly kind: 'action';
  readonly text: string;
  readonly action: Action;
  readonly seat: number;
  readonly before: Position;
}

type Remark = { readonly kind: 'blank' } | { readonly kind: 'comment'; readonly text: string };

/** What the referee made of one line. */
export type Ruling = Remark | PreambleLine | ActionRuling | Unreadable;

export const isOpening = ({ before }: ActionRuling): boolean => before.match.round === 0;

// A long game has few distinct lines, so each is parsed once. The bounds keep memory flat.
const MEMO_SIZE = 8192;
const MEMO_LINE_LENGTH = 200;
/** A short log would only pay for the memo. */
const MEMO_FROM_LINE = 500;

/** Judges one log line by line, keeping only the current table. A refused line changes nothing. */
export class Judge {
  line = 0;
  table: Position | undefined;
  private rulebook: Rulebook | undefined;
  private readonly preamble: Preamble;
  private readonly memo = new Map<string, ActionLine | Remark>();

  constructor(
    private readonly given: LogRules,
    allowTitles = true,
  ) {
    checkRules(given.rules ?? []);
    checkRules(given.without ?? []);
    this.preamble = new Preamble(allowTitles);
  }

  judge(text: string): Ruling {
    const entry = ++this.line < MEMO_FROM_LINE ? this.parse(text) : this.recall(text);
    if (entry.kind === 'action') return this.play(this.table!, entry);
    return entry.kind === 'opening' ? this.open(entry) : entry;
  }

  errorOf({ code, message, line = Math.max(this.line, 1) }: Unreadable): LogError {
    return { line, code, message };
  }

  /** The error of a log that ends here. It may end anywhere after the opening card. */
  end(): LogError | undefined {
    return this.table ? undefined : this.errorOf(this.preamble.end());
  }

  private open({ players, card, settings }: Opening): Ruling {
    const { rules: given = [], without = [] } = this.given;
    const isAsGiven = !settings.rules && without.length === 0;
    const rules = isAsGiven
      ? given
      : chooseRules({ rule: [...given, ...(settings.rules ?? [])], without });
    this.rulebook = rulebookOf(rules);
    const action = { kind: 'round', player: players[0]!, card } as const;
    const line = { kind: 'action', text: formatCard(card), action, seat: 0 } as const;
    return this.play(undealt(players, rules, settings), line);
  }

  private play(before: Position, { text, action, seat }: ActionLine): Ruling {
    const { table, events, fault } = step(before, action, seat, this.rulebook);
    // With no round begun, later verdicts would be guesses.
    if (fault === 'unfair-opening') {
      const cause = FAULT_KINDS[fault].say({ table, seat, action });
      return unreadable(fault, quote(text), `another card: ${cause}`);
    }
    this.table = table;
    return { kind: 'action', text, action, seat, before, table, events, fault };
  }

  private recall(line: string): ReturnType<Judge['parse']> {
    // Hands seldom repeat.
    if (line.length > MEMO_LINE_LENGTH || line[0] === 'h') return this.parse(line);
    const known = this.memo.get(line);
    if (known) return known;
    const key = detach(line);
    const entry = this.parse(key);
    if (this.memo.size === MEMO_SIZE) this.memo.clear();
    if (entry.kind === 'action' || entry.kind === 'comment') this.memo.set(key, entry);
    return entry;
  }

  private parse(line: string): Remark | PreambleLine | Opening | ActionLine | Unreadable {
    const players = this.table?.players;
    const plain = players && plainAction(line, players);
    if (plain) return plain;
    if (line.slice(0, MAX_LINE_LENGTH).includes('\0'))
      return unreadable(
        'binary-file',
        'binary data',
        'text (UTF-8, Windows-1252, or UTF-16 with a BOM)',
      );
    if (isTooLong(line))
      return unreadable('line-too-long', 'a longer line', 'at most 10,000 characters a line');
    const all = allWords(line);
    if (all.length === 0) return { kind: 'blank' };
    const words = beforeComment(all);
    if (words.length === 0) return { kind: 'comment', text: normalized(all.join(' ')) };
    return players ? anyAction(words, line, players) : this.preamble.read(words, this.line);
  }
}
