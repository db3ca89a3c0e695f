// The statement's exact strings, and which of them follow a line.
import type { GameEvent } from '../game/events.js';
import { verdictOf } from '../game/faults/fault-codes.js';
import { whoIsToAct } from '../game/table.js';
import { plainTextOf, type Ruling } from './log-judge.js';
import { remark, ReusedRemarks } from './reused-remarks.js';

const toPlay = (player: string): string => remark(player, 'to play');

const cardsLeft = (player: string, cards: number): string =>
  remark(player, cards, cards > 1 ? 'cards' : 'card', 'left');

/** Writes the transcript of one log. */
export class TranscriptWriter {
  private readonly reused = new ReusedRemarks(toPlay, cardsLeft);

  /** One line's share of the transcript: its plain form, then the referee's remarks. */
  of(ruling: Ruling, before = ''): string {
    if (ruling.kind === 'action') return this.remarks(ruling, `${before}${ruling.text}\n`);
    const echo = plainTextOf(ruling);
    return echo === undefined ? before : `${before}${echo}\n`;
  }

  /** The referee's `#` lines for one line of the log. Adding to `before` is quicker than joining later. */
  remarks(ruling: Ruling, before = ''): string {
    if (ruling.kind !== 'action') return before;
    const { events, fault, table } = ruling;
    let text = fault ? `${before}# ${verdictOf(fault.code, ruling.action)}\n` : before;
    if (fault && events.length === 0) {
      const next = whoIsToAct(table);
      if (!next) return text;
      return (
        text + this.about({ kind: next.to === 'play' ? 'turn' : 'swap-owed', player: next.player })
      );
    }
    // When every hand moves, every count stands in place of the mover's. A reversal may come between.
    const first = events[1]?.kind === 'rotated' || events[2]?.kind === 'rotated' ? 1 : 0;
    for (let i = first; i < events.length; i++) text += this.about(events[i]!);
    return text;
  }

  private about(event: GameEvent): string {
    switch (event.kind) {
      case 'turn':
        return this.reused.toPlay(event.player);
      case 'played':
      case 'drew':
      case 'gave-back':
      case 'received':
        return this.reused.cardsLeft(event.player, event.cards);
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
}
