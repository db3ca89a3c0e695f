import {
  ALL_CARDS,
  colourHeld,
  formatCard,
  isNumber,
  type Card,
  type Colour,
} from '../game/card.js';
import { rulesWhere } from '../game/rule-set.js';
import type { Bot } from './bots.js';
import type { Random } from './random.js';

type View = Parameters<Bot>[0];

const CHANCES = { call: 0.85, catch: 0.6, jumpIn: 0.8, bluff: 0.5 };
const CARDS = new Map(ALL_CARDS.map((card) => [formatCard(card), card]));

const LETS_PLAY_DRAWN = rulesWhere(({ letsPlayDrawn }) => letsPlayDrawn);

/** A further draw is of use only where the card can then be played. */
const mayPlayDrawn = ({ rules }: View): boolean =>
  rules.some((rule) => LETS_PLAY_DRAWN.includes(rule));

const playerAfter = ({ players, you, direction }: View, steps: 1 | -1): View['players'][number] =>
  players.at(
    (players.findIndex(({ name }) => name === you.name) + steps * direction) % players.length,
  )!;

function held({ you }: View, colour: Colour): number {
  let count = 0;
  for (const card of you.hand) if (colourHeld(card) === colour) count++;
  return count;
}

/** Wilds are kept, the longest colour is followed, and a rival who is nearly out is attacked. */
function worth(card: Card, view: View, isAttack: boolean): number {
  const length = held(view, card.colour);
  if (card.face === '+4') return length + (isAttack ? 50 : -60);
  if (card.face === 'joker') return length - 50;
  if (isNumber(card)) return length + Number(card.face) / 20;
  return length + (isAttack || view.players.length === 2 ? 10 : 0.5);
}

function bestCard(view: View, random: Random): string | undefined {
  const isAttack = playerAfter(view, 1).cards <= 2 && random() < CHANCES.bluff;
  let best: string | undefined;
  let most = -Infinity;
  for (const action of view.you.actions) {
    const card = CARDS.get(action.slice(0, -view.you.name.length - 1));
    const value = card ? worth(card, view, isAttack) : -Infinity;
    if (value > most) [best, most] = [action, value];
  }
  return best;
}

/** The house's bot. It sometimes bluffs, challenges and catches, and now and then forgets to call. */
export function createBot(random: Random): Bot {
  return (view) => {
    const { name, hand, actions } = view.you;
    const listed = (start: string): string | undefined =>
      actions.find((action) => action.startsWith(start));
    const caught = listed('caught ');
    if (caught && random() < CHANCES.catch) return caught;
    const card = bestCard(view, random);
    if (view.turn !== name) return card && random() < CHANCES.jumpIn ? card : undefined;
    if (card) return (hand.length === 2 && random() < CHANCES.call && listed('uno ')) || card;

    // The more cards the accused holds, the likelier one of them fitted.
    if (listed('challenge '))
      return listed(random() < playerAfter(view, -1).cards / 12 ? 'challenge ' : 'accept ');
    const [draw, pass] = [listed('draw '), listed('pass ')];
    if (!listed('swap ')) return mayPlayDrawn(view) ? (draw ?? pass) : (pass ?? draw);
    const others = view.players.filter((player) => player.name !== name);
    return `swap ${name} ${others.reduce((a, b) => (b.cards < a.cards ? b : a)).name}`;
  };
}
