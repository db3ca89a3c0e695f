import type { Card } from './card.js';
import { handAt, nameAt, wasJustLaid, type Table } from './table.js';

/** One thing that a legal move, or the opening card, did. `cards` is the hand's size afterwards. */
export type Change =
  | {
      readonly kind: 'played';
      readonly player: string;
      readonly card: Card;
      readonly cards: number;
    }
  | {
      readonly kind: 'drew';
      readonly player: string;
      readonly count: number;
      readonly cards: number;
    }
  | { readonly kind: 'reversed' }
  | { readonly kind: 'passed-over'; readonly player: string }
  | { readonly kind: 'penalty-waiting'; readonly count: number }
  | { readonly kind: 'turn'; readonly player: string }
  | { readonly kind: 'won'; readonly player: string };

/** What the latest legal move changed, in the order that it happened. */
export function lastChanges(table: Table): Change[] {
  const { seat, passedOver, drawn } = table.last;
  const hand = (at: number): { player: string; cards: number } => ({
    player: nameAt(table, at),
    cards: handAt(table, at),
  });
  const laid = wasJustLaid(table);
  const drawer = passedOver ?? seat;
  const changes: Change[] = [];

  if (laid && seat !== null) changes.push({ kind: 'played', card: table.top, ...hand(seat) });
  if (laid && table.top.face === 'reverse') changes.push({ kind: 'reversed' });
  if (drawn > 0 && drawer !== null) changes.push({ kind: 'drew', count: drawn, ...hand(drawer) });
  if (table.winner !== null)
    return [...changes, { kind: 'won', player: nameAt(table, table.winner) }];
  if (passedOver !== null) changes.push({ kind: 'passed-over', player: nameAt(table, passedOver) });
  if (table.penalty > 0) changes.push({ kind: 'penalty-waiting', count: table.penalty });
  return [...changes, { kind: 'turn', player: nameAt(table, table.turn) }];
}
