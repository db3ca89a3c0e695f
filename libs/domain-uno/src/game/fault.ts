import { isTypoOf, nearest } from '../spelling.js';
import { copiesInDeck, formatCard, isWild, type Card } from './card.js';
import { faultCodeOf, VERDICTS, type FaultCode, type Verdict } from './legality.js';
import type { Move } from './move.js';
import { seatOf } from './names.js';
import { RULE_NAMES, type RuleName, type RuleSet } from './rules.js';
import { nameAt, seatAfter, wasJustLaid, type Table } from './table.js';

/** Why a move is illegal. */
export interface Fault {
  readonly verdict: Verdict;
  readonly code: FaultCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The rules that are off, any one of which would allow the move. */
  readonly allowedBy: RuleSet;
}

/** Puts a fault into words. This is the slow part of judging, so transcripts leave it out. */
export function explain(table: Table, move: Move, code: FaultCode): Fault {
  const seat = seatOf(table.players, move.player);
  const allowedBy = RULE_NAMES.filter(
    (rule) => !table.rules.includes(rule) && !faultCodeOf(hadRuleBeenOn(table, rule), seat, move),
  );
  const advice = allowedBy.length > 0 ? `; the rule ${allowedBy.join(' or ')} would allow it` : '';
  return {
    verdict: VERDICTS[code],
    code,
    message: reason(table, seat, move, code) + advice,
    allowedBy,
  };
}

/** Two rules decide who follows a card, so under them the last card would have left another turn. */
function hadRuleBeenOn(table: Table, rule: RuleName): Table {
  const { seat, passedOver, drawn } = table.last;
  const withRule = { ...table, rules: [...table.rules, rule] };
  if (rule === 'stacking' && passedOver !== null && drawn > 0) {
    return { ...withRule, turn: passedOver, penalty: drawn };
  }
  const reversed = table.top.face === 'reverse' && wasJustLaid(table);
  if (rule === 'two-player-skip' && table.players.length === 2 && reversed && seat !== null) {
    return { ...withRule, turn: seat };
  }
  return withRule;
}

function reason(table: Table, seat: number, move: Move, code: FaultCode): string {
  if (table.winner !== null) return `the game is over: ${nameAt(table, table.winner)} has won`;
  if (code === 'unknown-player') return stranger(table, move.player);
  if (code === 'not-your-turn' || move.kind === 'draw') {
    return `it is ${nameAt(table, table.turn)}'s turn${whyNot(table, seat)}`;
  }
  if (code === 'penalty-pending') {
    const choice = `play another ${table.top.face} or draw them`;
    return `${table.penalty} cards are waiting: ${nameAt(table, seat)} must ${choice}`;
  }
  return code === 'no-match' ? mismatch(move.card, table.top) : oneTooMany(move.card);
}

function stranger(table: Table, name: string): string {
  const near = nearest(name, table.players);
  const suggestion = isTypoOf(name, near) ? `did you mean ${near}?` : `the nearest name is ${near}`;
  return `${name} is not at this table; ${suggestion}`;
}

function whyNot(table: Table, seat: number): string {
  const { last, top } = table;
  const name = nameAt(table, seat);
  const owner = last.seat === null ? 'the opening' : `${nameAt(table, last.seat)}'s`;
  if (last.passedOver === seat) {
    const effect = last.drawn > 0 ? `made ${name} draw and lose the turn` : `passed over ${name}`;
    return `: ${owner} ${top.face} ${effect}`;
  }
  const drew = !wasJustLaid(table);
  if (last.seat === seat)
    return drew ? `: ${name}'s draw ended the turn` : `: ${name} has just played`;
  const wasNext = last.seat === null ? 0 : seatAfter(table, last.seat, -table.direction as 1 | -1);
  if (!drew && top.face === 'reverse' && seat === wasNext) {
    return `: ${owner} reverse turned the order round`;
  }
  return `, not ${name}'s`;
}

function mismatch(card: Card, top: Card): string {
  const called = isWild(top) ? `, on which ${top.colour} was called` : '';
  return `${formatCard(card)} matches neither the colour nor the face of ${formatCard(top)}${called}`;
}

function oneTooMany(card: Card): string {
  const name = isWild(card) ? card.face : formatCard(card);
  const copies = copiesInDeck(card);
  const held = copies === 1 ? `one ${name}, and it has` : `${copies} of ${name}, and they have`;
  return `a deck holds only ${held} been played; without the rule single-deck this would stand`;
}
