// The statement's exact strings.
import type { GameEvent } from '../game/events.js';
import { FAULT_KINDS } from '../game/fault-kinds.js';
import { nameAt } from '../game/table.js';
import type { Ruling } from './judge.js';

/** Lines are kept for reuse up to these sizes. Larger ones are rare, and there is no end to them. */
const KEPT_COUNTS = 64;
const KEPT_LENGTH = 64;

/** `join` gives one flat string, which is far cheaper to write again and again than a sum. */
const remark = (...words: (string | number)[]): string => ['# ', words.join(' '), '\n'].join('');

interface Kept {
  readonly player: string;
  readonly toPlay: string;
  readonly counts: string[];
}

/** Writes the transcript of one log, and builds each player's `#` lines only once. */
export class Transcript {
  private readonly kept = new Map<string, Kept>();
  /** Whoever was told to play is nearly always the next to be counted. */
  private latest: Kept | undefined;

  /** One line's share of the transcript: its plain form, then the referee's remarks. */
  of(ruling: Ruling, before = ''): string {
    if (ruling.kind === 'action') return this.remarks(ruling, `${before}${ruling.text}\n`);
    return ruling.kind === 'comment' || !('text' in ruling) ? before : `${before}${ruling.text}\n`;
  }

  /** The referee's `#` lines for one line of the log. Adding to `before` is quicker than joining later. */
  remarks(ruling: Ruling, before = ''): string {
    if (ruling.kind !== 'action') return before;
    const { events, fault, table } = ruling;
    let text = fault ? `${before}# ${FAULT_KINDS[fault].verdict}\n` : before;
    if (fault && events.length === 0 && table.winner === null) {
      const player = nameAt(table, table.swapper ?? table.turn);
      return text + this.about({ kind: table.swapper === null ? 'turn' : 'swap-owed', player });
    }
    // When every hand moves, every count stands in place of the mover's.
    const first = events[1]?.kind === 'rotated' ? 1 : 0;
    for (let i = first; i < events.length; i++) text += this.about(events[i]!);
    return text;
  }

  private about(event: GameEvent): string {
    switch (event.kind) {
      case 'turn':
        return this.keptFor(event.player).toPlay;
      case 'played':
      case 'drew':
      case 'gave-back':
      case 'received':
        return this.count(event.player, event.cards);
      case 'swap-owed':
        return remark(event.player, 'to swap');
      case 'won':
        return remark(event.player, 'wins');
      case 'scored':
        return remark(event.player, 'scores', event.points, 'and has', event.total);
      case 'match-won':
        return remark(event.player, 'wins the match');
      default:
        return '';
    }
  }

  private count(player: string, cards: number): string {
    const { counts } = this.keptFor(player);
    const known = counts[cards];
    if (known) return known;
    const line = remark(player, cards, cards > 1 ? 'cards' : 'card', 'left');
    if (cards <= KEPT_COUNTS && line.length <= KEPT_LENGTH) counts[cards] = line;
    return line;
  }

  private keptFor(player: string): Kept {
    if (this.latest?.player === player) return this.latest;
    let kept = this.kept.get(player);
    if (!kept)
      this.kept.set(player, (kept = { player, toPlay: remark(player, 'to play'), counts: [] }));
    return (this.latest = kept);
  }
}
