// The statement's exact strings.
import { VERDICTS } from '../game/legality.js';
import { handAt, nameAt, type Table } from '../game/table.js';
import type { Ruling } from './referee.js';

/** Counts up to this are kept for reuse. Larger hands are rare, and there is no end to them. */
const KEPT_COUNTS = 64;
const KEPT_LENGTH = 64;

/** `join` gives one flat string, which is far cheaper to write again and again than a sum. */
const call = (...words: (string | number)[]): string => ['# ', words.join(' '), '\n'].join('');

/** Writes the transcript of one log, and builds each player's `#` lines only once. */
export class Transcript {
  private readonly counts: string[][] = [];
  private readonly turns: string[] = [];

  /** One line's share of the transcript: its plain form, then the referee's calls. */
  of(ruling: Ruling): string {
    if (ruling.kind === 'comment' || !('text' in ruling)) return '';
    return `${ruling.text}\n${this.calls(ruling)}`;
  }

  /** The referee's `#` lines for one line of the log. */
  calls(ruling: Ruling): string {
    if (ruling.kind === 'opening') return this.afterLegal(ruling.table);
    if (ruling.kind !== 'move') return '';
    const { table, fault } = ruling;
    if (!fault) return this.afterLegal(table);
    return `# ${VERDICTS[fault]}\n${table.winner === null ? this.toPlay(table) : ''}`;
  }

  private afterLegal(table: Table): string {
    const { seat, passedOver, drawn } = table.last;
    const mover = seat === null ? '' : this.count(table, seat);
    const victim = passedOver !== null && drawn > 0 ? this.count(table, passedOver) : '';
    const next =
      table.winner === null ? this.toPlay(table) : call(nameAt(table, table.winner), 'wins');
    return mover + victim + next;
  }

  private count(table: Table, seat: number): string {
    const cards = handAt(table, seat);
    const kept = (this.counts[seat] ??= []);
    const line =
      kept[cards] ?? call(nameAt(table, seat), cards, cards > 1 ? 'cards' : 'card', 'left');
    if (cards <= KEPT_COUNTS && line.length <= KEPT_LENGTH) kept[cards] = line;
    return line;
  }

  private toPlay(table: Table): string {
    return (this.turns[table.turn] ??= call(nameAt(table, table.turn), 'to play'));
  }
}
