import type { VNode } from 'preact';
import { CardImage } from '../card.js';
import { plural } from '../text.js';
import { choicesOf, colourToFollow, isDrawRepeated } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';

const DISCARDS_SHOWN = 4;

/** Four arrows in a circle. They point clockwise, and the stylesheet mirrors them when needed. */
const ARROWS = (
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {[0, 90, 180, 270].map((angle) => (
      <g transform={`rotate(${angle + 6})`}>
        <path d="M-23 -39.8A46 46 0 0 1 15.7 -43.2" />
        <path class="arrowhead" d="M0 -51.5 10 -45 0 -40.5z" transform="rotate(18)" />
      </g>
    ))}
  </svg>
);

/**
 * Returns a tilt from -2 to 2. It looks random, but a card keeps it from one render to the next.
 */
const tiltOf = (indexInPile: number): number => ((indexInPile * 7) % 5) - 2;

/** The draw pile and the discards, in a ring that shows the current colour and direction. */
export function Piles({ session: { table, sendAction } }: SessionProps): VNode {
  const { top, direction, turn, penalty, pile = 0, discards = [], round } = table;
  const drawChoice = choicesOf(table, 'draw')[0] ?? choicesOf(table, 'accept')[0];
  const drawLabel = drawChoice?.kind === 'accept' ? 'Take' : 'Draw';
  // `top` is the last discard again, but with the colour that was called for a wild card.
  const shownDiscards = [...discards.slice(0, -1), top!]
    .map((card, index) => ({ card, index }))
    .slice(-DISCARDS_SHOWN);
  // An element that gets a new key is created again, which restarts its animation.
  return (
    <div class="piles">
      <div class="direction-ring" data-direction={direction} key={`${turn} ${direction}`}>
        {ARROWS}
      </div>
      <button
        type="button"
        class="draw-pile"
        aria-label={`${drawLabel} from the pile of ${plural(pile, 'card')}`}
        data-repeats={isDrawRepeated(table) || undefined}
        disabled={!drawChoice}
        onClick={() => sendAction(drawChoice!)}
      >
        <CardImage />
        {drawChoice && <span class="tag">{drawLabel}</span>}
      </button>
      <div class="discards" role="img" aria-label={`The top card: ${top}`}>
        {shownDiscards.map(({ card, index }) => (
          <span key={`${round} ${index}`} aria-hidden="true" style={{ '--tilt': tiltOf(index) }}>
            <CardImage card={card} />
          </span>
        ))}
      </div>
      {penalty > 0 && (
        <b class="penalty" key={penalty}>
          +{penalty}
          <span class="visually-hidden"> cards are waiting</span>
        </b>
      )}
      <p class="current-colour">
        {colourToFollow(table)}
        <span class="visually-hidden">
          {' '}
          to follow. Play goes {direction === 1 ? 'down' : 'up'} the list of players.
        </span>
      </p>
    </div>
  );
}
