// Cards that cross the table. The page shows the new table at once, and these only lead the eye.
import type { News, RoomEvent, RoomView } from '@arbitro/domain-uno';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const FLIGHT_MS = 420;
const BETWEEN_CARDS_MS = 90;
const MOST_EVENTS = 5;
const MOST_BACKS = 6;
const EASING = 'cubic-bezier(0.3, 0.6, 0.3, 1)';

export const isCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The centre of something, on the page. */
type Spot = readonly [x: number, y: number];

function spotOf(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2 + scrollX, y + height / 2 + scrollY];
}

const offset = ([x, y]: Spot, [fromX, fromY]: Spot): string => `${x - fromX}px ${y - fromY}px`;

/** Brings an element to its place from somewhere else, where it shows only once it sets off. */
function arrive(element: Element, from: Spot, delay: number, scale: number): void {
  element.animate(
    [
      { translate: offset(from, spotOf(element)), scale, opacity: 0, zIndex: 3 },
      { opacity: 1, offset: 0.05 },
      { translate: '0 0', scale: 1, zIndex: 3 },
    ],
    { duration: FLIGHT_MS, delay, easing: EASING, fill: 'backwards' },
  );
}

function sendBacks(root: Element, from: Spot, to: Spot, count: number, delay: number): void {
  for (let i = 0; i < Math.min(count, MOST_BACKS); i++) {
    const back = Object.assign(document.createElement('span'), { className: 'card flying' });
    back.dataset.colour = 'back';
    root.append(back);
    const origin = spotOf(back);
    const flight = back.animate(
      [
        { translate: offset(from, origin), opacity: 1 },
        { opacity: 1, offset: 0.95 },
        { translate: offset(to, origin), scale: 0.45 },
      ],
      { duration: FLIGHT_MS, delay: delay + i * BETWEEN_CARDS_MS, easing: EASING },
    );
    flight.onfinish = flight.oncancel = () => back.remove();
  }
}

type Held = Map<Element, Spot>;

function travel(
  root: Element,
  table: RoomView,
  events: RoomEvent[],
  before: Held,
  now: Held,
): void {
  const { players, you, direction } = table;
  const seatOf = (name: string): Spot => {
    const seat = players.findIndex((player) => player.name === name);
    return spotOf(root.querySelector(name === you?.name ? '.hand' : `[data-seat="${seat}"]`)!);
  };
  const pile = spotOf(root.querySelector('.draw-pile')!);
  const discards = [...root.querySelectorAll('.discards > *')];
  const gone = [...before].find(([card]) => !now.has(card))?.[1];
  let laid = events.filter(({ kind }) => kind === 'played').length;
  let delay = 0;
  let yours = { from: pile, delay };
  const give = (from: Spot, name: string, count: number): void => {
    if (name === you?.name) yours = { from, delay };
    else sendBacks(root, from, seatOf(name), count, delay);
  };

  for (const event of events) {
    if (event.kind === 'played') {
      const card = discards.at(-laid--);
      const isYours = event.player === you?.name;
      if (card) arrive(card, (isYours && gone) || seatOf(event.player), delay, isYours ? 1 : 0.4);
    } else if (event.kind === 'drew') give(pile, event.player, event.count);
    else if (event.kind === 'dealt') for (const { name } of players) give(pile, name, 3);
    else if (event.kind === 'swapped') {
      give(seatOf(event.player), event.other, 3);
      give(seatOf(event.other), event.player, 3);
    } else if (event.kind === 'rotated')
      players.forEach(({ name }, seat) =>
        give(seatOf(name), players.at((seat + direction) % players.length)!.name, 2),
      );
    delay += FLIGHT_MS * 0.7;
  }

  const fresh = [...now.keys()].filter((card) => !before.has(card));
  const step = Math.min(BETWEEN_CARDS_MS, FLIGHT_MS / fresh.length);
  fresh.forEach((card, i) => arrive(card, yours.from, yours.delay + i * step, 0.8));
  for (const [card, spot] of now)
    if (before.has(card))
      card.animate({ translate: [offset(before.get(card)!, spot), '0 0'] }, FLIGHT_MS / 2);
}

const MOVES_CARDS = ['played', 'drew', 'dealt', 'swapped', 'rotated'];

/** Shows the cards of each piece of news on their way. */
export function useTravel(
  root: RefObject<Element | null>,
  table: RoomView,
  news: readonly News[],
): void {
  const held = useRef<Held>(undefined);
  useLayoutEffect(() => {
    const events = news.flatMap(({ event }) =>
      event && MOVES_CARDS.includes(event.kind) ? event : [],
    );
    if (isCalm() || (held.current && events.length === 0)) return;
    const cards = [...root.current!.querySelectorAll('.hand li')];
    // A card on its way is not where it belongs.
    for (const card of cards) for (const flight of card.getAnimations()) flight.finish();
    const now = new Map(cards.map((card) => [card, spotOf(card)]));
    // A table that is opened in the middle of a round just lies there.
    if (held.current || events[0]?.kind === 'dealt')
      travel(root.current!, table, events.slice(-MOST_EVENTS), held.current ?? new Map(), now);
    held.current = now;
  }, [news]);
}
