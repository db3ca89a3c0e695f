import { colourHeld, isNumber, type Card, type Colour } from '../game/card.js';
import { rulesWhere } from '../game/rules/rule-set.js';
import type { Bot } from './bots.js';
import { parseChoice } from './parse-choice.js';
import type { Random } from './random.js';
import type { ListedChoice } from './view.js';

type View = Parameters<Bot>[0];

const CHANCES = { call: 0.85, catch: 0.6, jumpIn: 0.8, bluff: 0.5 };
const LETS_PLAY_DRAWN = rulesWhere(({ letsPlayDrawn }) => letsPlayDrawn);

/** A team may have built the view by hand, or taken some of its actions out. */
function choicesIn({ you, players }: View): readonly ListedChoice[] {
  const { name, actions, choices } = you;
  if (choices?.length === actions.length && choices.every((it, i) => it.action === actions[i]))
    return choices;
  const names = players.map((player) => player.name);
  return actions.flatMap((action) => {
    const choice = parseChoice(action, name, names);
    return choice.ok ? { ...choice.value, action } : [];
  });
}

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

function bestCard(
  view: View,
  choices: readonly ListedChoice[],
  random: Random,
): string | undefined {
  const isAttack = playerAfter(view, 1).cards <= 2 && random() < CHANCES.bluff;
  let best: string | undefined;
  let most = -Infinity;
  for (const choice of choices) {
    const value = choice.kind === 'play' ? worth(choice.card, view, isAttack) : -Infinity;
    if (value > most) [best, most] = [choice.action, value];
  }
  return best;
}

function smallestHand({ players, you }: View): string {
  const others = players.filter(({ name }) => name !== you.name);
  return others.reduce((best, other) => (other.cards < best.cards ? other : best)).name;
}

/** The house's bot. It sometimes bluffs, challenges and catches, and now and then forgets to call. */
export function createBot(random: Random): Bot {
  return (view) => {
    const { name, hand } = view.you;
    const choices = choicesIn(view);
    const listed = (kind: ListedChoice['kind']): string | undefined =>
      choices.find((choice) => choice.kind === kind)?.action;
    const caught = listed('caught');
    if (caught && random() < CHANCES.catch) return caught;
    const card = bestCard(view, choices, random);
    if (view.turn !== name) return card && random() < CHANCES.jumpIn ? card : undefined;
    if (card) return (hand.length === 2 && random() < CHANCES.call && listed('uno')) || card;

    // The more cards the accused holds, the likelier one of them fitted.
    if (listed('challenge'))
      return listed(random() < playerAfter(view, -1).cards / 12 ? 'challenge' : 'accept');
    if (listed('swap')) return `swap ${name} ${smallestHand(view)}`;
    const [draw, pass] = [listed('draw'), listed('pass')];
    return mayPlayDrawn(view) ? (draw ?? pass) : (pass ?? draw);
  };
}
