// The referee's `#` lines, which are called remarks, in the exact words of the kata's statement.
import { takesEffect } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import { verdictOf } from '../game/faults/fault-codes.js';
import { nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import { whoIsToAct } from '../game/table.js';
import { cacheRemarks, type CommonRemarks } from './remark-cache.js';
import { plainTextOf, type Ruling } from './ruling.js';

/** Builds one `#` line. */
const remark = (...words: (string | number)[]): string => ['# ', words.join(' '), '\n'].join('');

const COMMON_REMARKS: CommonRemarks = {
  toPlay: (player) => remark(player, 'to play'),
  cardsLeft: (player, cards) => remark(player, cards, cards > 1 ? 'cards' : 'card', 'left'),
};

/** Writes the transcript of one log. */
export class TranscriptWriter {
  private readonly common = cacheRemarks(COMMON_REMARKS);

  /** One line's part of the transcript: the line in its plain form, and then the remarks on it. */
  linesFor(ruling: Ruling): string {
    if (ruling.kind === 'action') return `${ruling.text}\n${this.remarksOn(ruling)}`;
    const text = plainTextOf(ruling);
    return text === undefined ? '' : `${text}\n`;
  }

  remarksOn(ruling: Ruling): string {
    if (ruling.kind !== 'action') return '';
    const { fault, seat, action, events, table } = ruling;
    if (!fault) return this.remarksOnEvents(events);
    const verdict = remark(verdictOf(fault.code, seat, action, fault.ban));
    if (takesEffect(fault.code)) return verdict + this.remarksOnEvents(events);
    const waitsFor = fault.ban?.waitsFor;
    if (waitsFor !== undefined) return verdict + this.common.toPlay(nameAt(table, waitsFor));
    return verdict + this.remarkOnWhoActs(table);
  }

  private remarkOnWhoActs(table: Position): string {
    const next = whoIsToAct(table);
    if (!next) return '';
    return this.remarkOn({ kind: next.to === 'play' ? 'turn' : 'swap-owed', player: next.player });
  }

  private remarksOnEvents(events: readonly GameEvent[]): string {
    // When all hands are passed on, every player's new count is written instead of the mover's.
    const haveHandsRotated = events.some(({ kind }) => kind === 'rotated');
    let remarks = '';
    for (const event of events)
      if (event.kind !== 'played' || !haveHandsRotated) remarks += this.remarkOn(event);
    return remarks;
  }

  private remarkOn(event: GameEvent): string {
    switch (event.kind) {
      case 'turn':
        return this.common.toPlay(event.player);
      case 'played':
      case 'drew':
      case 'gave-back':
      case 'received':
        return this.common.cardsLeft(event.player, event.cards);
      case 'swap-owed':
        return remark(event.player, 'to swap');
      case 'won':
        return remark(event.player, 'wins');
      case 'scored':
        return remark(event.player, 'scores', event.points, 'and has', event.total);
      case 'match-won':
        return remark(event.player, 'wins the match');
      case 'dealt':
      case 'reversed':
      case 'passed-over':
      case 'penalty-waiting':
      case 'showed':
      case 'called':
      case 'caught':
      case 'challenged':
      case 'passed':
      case 'swapped':
      case 'rotated':
      case 'joined':
        return '';
    }
  }
}
