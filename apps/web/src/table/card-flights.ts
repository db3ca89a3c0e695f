// The basic animations of a card, made with the Web Animations API.
export const FLIGHT_MS = 420;
const BETWEEN_CARDS_MS = 90;
const MAX_CARD_BACKS = 6;
const EASING = 'cubic-bezier(0.3, 0.6, 0.3, 1)';

/** A point on the page. It does not change when the page scrolls. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a flight starts, and how many milliseconds from now. */
export interface Departure {
  readonly from: Point;
  readonly delay: number;
}

export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2 + scrollX, y: y + height / 2 + scrollY };
}

/** Returns the CSS `translate` value that moves an element from its own place to a point. */
const translation = (place: Point, target: Point): string =>
  `${target.x - place.x}px ${target.y - place.y}px`;

/**
 * Flies cards to where they already are in the page. A card is invisible until its flight starts.
 */
export function flyIn(cards: Element[], { from, delay }: Departure, startScale: number): void {
  const interval = Math.min(BETWEEN_CARDS_MS, FLIGHT_MS / cards.length);
  cards.forEach((card, i) => {
    card.animate(
      [
        { translate: translation(centreOf(card), from), scale: startScale, opacity: 0, zIndex: 3 },
        { opacity: 1, offset: 0.05 },
        { translate: '0 0', scale: 1, zIndex: 3 },
      ],
      { duration: FLIGHT_MS, delay: delay + i * interval, easing: EASING, fill: 'backwards' },
    );
  });
}

/** Flies card backs to a point. They are added to the page for the flight, and removed after it. */
export function flyCardBacks(root: Element, count: number, departure: Departure, to: Point): void {
  for (let i = 0; i < Math.min(count, MAX_CARD_BACKS); i++) {
    const back = document.createElement('span');
    back.className = 'card flying';
    back.dataset.colour = 'back';
    root.append(back);
    const place = centreOf(back);
    const flight = back.animate(
      [
        { translate: translation(place, departure.from), opacity: 1 },
        { opacity: 1, offset: 0.95 },
        { translate: translation(place, to), scale: 0.45 },
      ],
      { duration: FLIGHT_MS, delay: departure.delay + i * BETWEEN_CARDS_MS, easing: EASING },
    );
    flight.onfinish = () => back.remove();
    flight.oncancel = () => back.remove();
  }
}

/** Slides a card from its old place in the hand to its new place. */
export function slide(card: Element, oldPlace: Point, newPlace: Point): void {
  card.animate({ translate: [translation(newPlace, oldPlace), '0 0'] }, FLIGHT_MS / 2);
}
