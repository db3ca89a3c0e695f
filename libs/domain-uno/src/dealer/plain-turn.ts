// Speed alone: this lists what asking the referee about each move would, and a property test holds
// it to that.
import { waysToLay, type HeldCard } from '../game/card.js';
import { wrongCard } from '../game/legality/kata.js';
import type { Rulebook } from '../game/rules/built-in-rules.js';
import { nameAt } from '../game/position-queries.js';
import type { Choice } from './choice.js';
import type { Match } from './match.js';

/** Nothing is owed or has just been drawn, and no house rule is on: so it is on most turns. */
export function isPlainTurn({ table, answering }: Match, seat: number, rules: Rulebook): boolean {
  const isOwed = answering !== null || table.swapper !== null || table.penalty > 0;
  const isAfterDraw = table.after.kind === 'draw' || table.after.kind === 'penalty';
  return (
    seat === table.turn && table.winner === null && !isOwed && !isAfterDraw && !rules.houseRules
  );
}

function isRepeated(hand: readonly HeldCard[], at: number): boolean {
  for (let i = 0; i < at; i++) if (hand[i] === hand[at]) return true;
  return false;
}

export function plainMoves(
  { table }: Match,
  seat: number,
  rules: Rulebook,
  hand: readonly HeldCard[],
): Choice[] {
  const player = nameAt(table, seat);
  const choices: Choice[] = [];
  for (let i = 0; i < hand.length; i++) {
    const ways = waysToLay(hand[i]!);
    if (wrongCard(table, ways[0]!) || isRepeated(hand, i)) continue;
    for (let way = 0; way < ways.length; way++)
      choices.push({ kind: 'play', player, card: ways[way]! });
  }
  choices.push({ kind: rules.runsShort(table, 1) ? 'pass' : 'draw', player });
  return choices;
}
