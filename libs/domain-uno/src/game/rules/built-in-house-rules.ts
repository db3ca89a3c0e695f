// The rules that tables ask for most, written as a team would write them.
import type { Action } from '../action.js';
import { heldAs, waysToLay, type HeldCard } from '../card.js';
import { defineRule, type Attempt } from './house-rule.js';

/** Whether playing a card would be legal; a wild, in some colour. */
const fits = ({ isLegal }: Attempt, player: string, held: HeldCard): boolean =>
  waysToLay(held).some((card) => isLegal({ kind: 'play', player, card }));

/** The card that has just been drawn, and by whom, once a hand has shown it. */
function justDrawn({ table, action }: Attempt): { player: string; card: HeldCard } | undefined {
  const { card, seat } = table.after;
  return card && action.kind !== 'round' ? { player: table.players[seat!]!, card } : undefined;
}

const mustPlay = defineRule({
  name: 'must-play',
  summary: 'A player who holds a card that fits may not draw.',
  forbids(attempt) {
    const { table, seat, action, hand } = attempt;
    const hasDrawn = table.after.seat === seat && ['draw', 'penalty'].includes(table.after.kind);
    if (action.kind !== 'draw' && (action.kind !== 'pass' || hasDrawn)) return false;
    const player = table.players[seat]!;
    const card = hand.find((held) => fits(attempt, player, held));
    return card && `${player} holds ${card}, which fits, and so must play`;
  },
});

const forcePlay = defineRule({
  name: 'force-play',
  summary: 'A drawn card that fits must be played.',
  needs: ['play-drawn'],
  forbids(attempt) {
    const drawn = justDrawn(attempt);
    if (!drawn) return false;
    const { player, card } = drawn;
    const { table, seat, action } = attempt;
    if (action.kind === 'play' && seat === table.after.seat && heldAs(action.card) === card)
      return false;
    return fits(attempt, player, card) && `${player} drew ${card}, which fits, and so must play it`;
  },
});

const drawToMatch = defineRule({
  name: 'draw-to-match',
  summary: 'A player who draws goes on drawing until a card fits.',
  needs: ['play-drawn', 'draw-again'],
  forbids(attempt) {
    const drawn = justDrawn(attempt);
    if (!drawn) return false;
    const { player, card } = drawn;
    const { table, seat, action, isLegal } = attempt;
    const drawsAgain = action.kind === 'draw' && seat === table.after.seat;
    if (fits(attempt, player, card))
      return drawsAgain && `${player} drew ${card}, which fits, and so may draw no more`;
    const draw: Action = { kind: 'draw', player };
    return !drawsAgain && isLegal(draw) && `${player} must draw on until a card fits`;
  },
});

const twoOnFour = defineRule({
  name: 'two-on-four',
  summary: 'A +2 of the colour called may answer a waiting +4.',
  needs: ['stacking'],
  excuses: ({ table, action }, code) =>
    code === 'penalty-pending' &&
    table.top.face === '+4' &&
    action.kind === 'play' &&
    action.card.face === '+2',
});

const noWildOpener = defineRule({
  name: 'no-wild-opener',
  summary: 'Neither wild may open a round.',
  forbids: ({ action }) =>
    action.kind === 'round' && ['joker', '+4'].includes(action.card.face) && 'a wild may not open',
});

const quietOpener = defineRule({
  name: 'quiet-opener',
  summary: 'The opening card has no effect.',
  effect: ({ action }) => action.kind === 'round' && 'none',
});

export const HOUSE_RULES = [
  mustPlay,
  forcePlay,
  drawToMatch,
  twoOnFour,
  noWildOpener,
  quietOpener,
] as const;
