// The page shows each new state of the table at once. The animations only help the eye to follow
// what changed, so nothing waits for them.
import type { News, RoomEvent, RoomView } from '@arbitro/domain-uno';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { centreOf, FLIGHT_MS, flyCardBacks, flyIn, prefersReducedMotion } from './card-flights.js';
import { slide, type Departure, type Point } from './card-flights.js';
import { cardMovementsOf } from './card-movements.js';
import { eventsOf } from './events.js';
import { seatOf } from './table-queries.js';

const MAX_EVENTS = 5;
const BETWEEN_EVENTS_MS = FLIGHT_MS * 0.7;
/** How large a card is at the start of its flight, compared with its size at the end. */
const START_SCALE = { playedByYou: 1, playedByRival: 0.4, joiningHand: 0.8 };

/** The place of each card element in the user's hand. */
type HandLayout = Map<Element, Point>;

interface Scene {
  readonly root: Element;
  readonly table: RoomView;
  readonly oldHand: HandLayout;
  readonly newHand: HandLayout;
}

function measureHand(root: Element): HandLayout {
  const cards = [...root.querySelectorAll('.hand li')];
  // A card that is still flying would be measured in the wrong place.
  for (const animation of cards.flatMap((card) => card.getAnimations())) animation.finish();
  return new Map(cards.map((card) => [card, centreOf(card)]));
}

function placeOfPlayer({ root, table }: Scene, name: string): Point {
  const selector = name === table.you?.name ? '.hand' : `[data-seat="${seatOf(table, name)}"]`;
  return centreOf(root.querySelector(selector)!);
}

function animatePlayedCard(scene: Scene, card: Element, player: string, delay: number): void {
  const { table, oldHand, newHand } = scene;
  if (player !== table.you?.name)
    return flyIn([card], { from: placeOfPlayer(scene, player), delay }, START_SCALE.playedByRival);
  const removedCard = [...oldHand.keys()].find((oldCard) => !newHand.has(oldCard));
  const from = removedCard ? oldHand.get(removedCard)! : placeOfPlayer(scene, player);
  flyIn([card], { from, delay }, START_SCALE.playedByYou);
}

/** New cards fly into the user's hand, and the other cards slide to their new places. */
function animateHand({ oldHand, newHand }: Scene, newCardsDeparture: Departure): void {
  const newCards = [...newHand.keys()].filter((card) => !oldHand.has(card));
  flyIn(newCards, newCardsDeparture, START_SCALE.joiningHand);
  for (const [card, newPlace] of newHand) {
    const oldPlace = oldHand.get(card);
    if (oldPlace) slide(card, oldPlace, newPlace);
  }
}

function animateEvents(scene: Scene, events: readonly RoomEvent[]): void {
  const { root, table } = scene;
  const drawPile = centreOf(root.querySelector('.draw-pile')!);
  const discards = [...root.querySelectorAll('.discards > *')];
  // The cards that these events played are the last discards. The oldest may no longer be shown.
  let discardIndex = discards.length - events.filter(({ kind }) => kind === 'played').length;
  let yourCardsDeparture: Departure = { from: drawPile, delay: 0 };

  for (const [i, event] of events.entries()) {
    const delay = i * BETWEEN_EVENTS_MS;
    for (const movement of cardMovementsOf(event, table)) {
      if (movement.kind === 'play') {
        const card = discards[discardIndex];
        if (card) animatePlayedCard(scene, card, movement.player, delay);
        discardIndex++;
      } else {
        const from = movement.kind === 'draw' ? drawPile : placeOfPlayer(scene, movement.from);
        // The user gets real cards, which `animateHand` moves. A rival gets card backs.
        if (movement.to === table.you?.name) yourCardsDeparture = { from, delay };
        else flyCardBacks(root, movement.count, { from, delay }, placeOfPlayer(scene, movement.to));
      }
    }
  }
  animateHand(scene, yourCardsDeparture);
}

/** Animates the cards that the latest news has moved. */
export function useCardAnimations(
  rootRef: RefObject<Element | null>,
  table: RoomView,
  latestNews: readonly News[],
): void {
  const lastHand = useRef<HandLayout>(undefined);
  useLayoutEffect(() => {
    if (prefersReducedMotion()) return;
    const events = eventsOf(latestNews).filter((event) => cardMovementsOf(event, table).length > 0);
    const isJustOpened = lastHand.current === undefined;
    if (!isJustOpened && events.length === 0) return;

    const root = rootRef.current!;
    const oldHand: HandLayout = lastHand.current ?? new Map();
    const newHand = measureHand(root);
    lastHand.current = newHand;
    const isOpenedMidRound = isJustOpened && events[0]?.kind !== 'dealt';
    if (isOpenedMidRound) return;
    animateEvents({ root, table, oldHand, newHand }, events.slice(-MAX_EVENTS));
  }, [latestNews]);
}
