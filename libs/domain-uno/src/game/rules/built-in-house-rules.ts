// The built-in rules that are written exactly as a team would write them, with the general hooks.
import { colourOfHeld, heldAs, isWild, waysToLay, type HeldCard } from '../card.js';
import { defineRule, type Attempt } from './house-rule.js';

export const mustPlay = defineRule({
  name: 'must-play',
  summary: 'A player who holds a card that fits may not draw.',
  forbids(attempt) {
    const { table, seat, action, hand } = attempt;
    const hasDrawn = table.after.seat === seat && ['draw', 'penalty'].includes(table.after.kind);
    const avoidsPlaying = action.kind === 'draw' || (action.kind === 'pass' && !hasDrawn);
    if (!avoidsPlaying) return false;
    const player = table.players[seat]!;
    const card = hand.find((held) => fits(attempt, player, held));
    return card && `${player} holds ${card}, which fits, and so must play`;
  },
});

export const forcePlay = defineRule({
  name: 'force-play',
  summary: 'A drawn card that fits must be played, unless it is a +4 that would be a bluff.',
  needs: ['play-drawn'],
  forbids(attempt) {
    const draw = latestDraw(attempt);
    if (!draw) return false;
    const { player, card } = draw;
    const { seat, action } = attempt;
    const playsDrawnCard =
      action.kind === 'play' && seat === draw.seat && heldAs(action.card) === card;
    if (playsDrawnCard || wouldBeBluff(attempt, draw)) return false;
    if (!fits(attempt, player, card)) return false;
    return { why: `${player} drew ${card}, which fits, and so must play it`, waitsFor: draw.seat };
  },
});

export const drawToMatch = defineRule({
  name: 'draw-to-match',
  summary: 'A player who draws goes on drawing until a card fits.',
  needs: ['play-drawn', 'draw-again'],
  forbids(attempt) {
    const draw = latestDraw(attempt);
    if (!draw) return false;
    const { player, card } = draw;
    const { seat, action, isLegal } = attempt;
    const drawsAgain = action.kind === 'draw' && seat === draw.seat;
    const waitsFor = draw.seat;
    if (fits(attempt, player, card)) {
      const why = `${player} drew ${card}, which fits, and so may draw no more`;
      return drawsAgain && { why, waitsFor };
    }
    // The card does not fit. Only another draw is allowed, unless the player cannot draw.
    if (drawsAgain || !isLegal({ kind: 'draw', player })) return false;
    return { why: `${player} must draw on until a card fits`, waitsFor };
  },
});

export const noWildOpener = defineRule({
  name: 'no-wild-opener',
  summary: 'Neither wild may open a round.',
  forbids: ({ action }) => action.kind === 'round' && isWild(action.card) && 'a wild may not open',
});

export const quietOpener = defineRule({
  name: 'quiet-opener',
  summary: 'The opening card has no effect.',
  effect: ({ action }) => action.kind === 'round' && 'none',
});

/** Whether it would be legal to play this card. For a wild, one legal colour is enough. */
const fits = ({ isLegal }: Attempt, player: string, held: HeldCard): boolean =>
  waysToLay(held).some((card) => isLegal({ kind: 'play', player, card }));

interface Draw {
  readonly seat: number;
  readonly player: string;
  readonly card: HeldCard;
}

/** The draw that has just happened, once a `hand` line has shown which card it was. */
function latestDraw({ table, action }: Attempt): Draw | undefined {
  const { card, seat } = table.after;
  if (!card || seat === null || action.kind === 'round') return undefined;
  return { seat, player: table.players[seat]!, card };
}

/** A `+4` is a bluff if its player holds a card of the top card's colour. */
const wouldBeBluff = ({ table }: Attempt, { seat, card }: Draw): boolean =>
  card === '+4' && table.known[seat]!.some((held) => colourOfHeld(held) === table.top.colour);
