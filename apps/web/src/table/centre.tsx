import type { VNode } from 'preact';
import { CardImage } from '../card.js';
import { plural } from '../text.js';
import { drawOf } from './choices.js';
import type { Sitting } from './use-table.js';

const DISCARDS_SHOWN = 4;

/** Four arrows that chase each other clockwise. */
const RING = (
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {[0, 90, 180, 270].map((angle) => (
      <g transform={`rotate(${angle + 6})`}>
        <path d="M-23 -39.8A46 46 0 0 1 15.7 -43.2" />
        <path class="head" d="M0 -51.5 10 -45 0 -40.5z" transform="rotate(18)" />
      </g>
    ))}
  </svg>
);

/** The two piles, in a ring that has the colour to follow and the direction of play. */
export function Centre({ table, act }: Sitting): VNode {
  const { top, direction, turn, penalty, pile = 0, discards = [], round } = table;
  const draw = drawOf(table);
  const verb = draw?.kind === 'accept' ? 'Take' : 'Draw';
  const laid = [...discards.slice(0, -1), top!].map((card, at) => ({ card, at }));
  return (
    <div class="centre">
      <div class="ring" data-direction={direction} key={`${turn} ${direction}`}>
        {RING}
      </div>
      <button
        type="button"
        class="draw-pile"
        aria-label={`${verb} from the pile of ${plural(pile, 'card')}`}
        disabled={!draw}
        onClick={() => draw && act(draw)}
      >
        <CardImage />
        {draw && <span class="tag">{verb}</span>}
      </button>
      <div class="discards" role="img" aria-label={`The top card: ${top}`}>
        {laid.slice(-DISCARDS_SHOWN).map(({ card, at }) => (
          <span key={`${round} ${at}`} aria-hidden="true" style={{ '--tilt': ((at * 7) % 5) - 2 }}>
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
      <p class="colour">
        {top!.split(' ')[1]}
        <span class="visually-hidden">
          {' '}
          to follow. Play goes {direction === 1 ? 'down' : 'up'} the list of players.
        </span>
      </p>
    </div>
  );
}
