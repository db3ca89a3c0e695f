import { heldAs, type RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CardImage } from '../card.js';
import { plural } from '../text.js';
import { choicesOf, type ChoiceOf } from './choices.js';
import type { Sitting } from './use-table.js';
import { inRem, useWidth } from './use-width.js';

/** How many cards go in a row, with enough of each uncovered for a finger. A low window has few rows. */
function cardsInRow(widthRem: number): number {
  const uncovered = inRem(innerHeight) < 40 ? 1.85 : 2.3;
  return Math.max(Math.floor((widthRem - 2) / uncovered), 1);
}

export const waysToPlay = (table: RoomView, held: string | undefined): ChoiceOf<'play'>[] =>
  choicesOf(table, 'play').filter(({ card }) => heldAs(card) === held);

/** A key for each card, since a hand may hold twins. */
const keysOf = (hand: readonly string[]): string[] =>
  hand.map((card, i) => `${card} ${i - hand.indexOf(card)}`);

/** The keys of the cards that were last added to the hand. */
function useNewCards({ hand, drawn }: NonNullable<RoomView['you']>): string[] {
  const keys = keysOf(hand);
  const last = useRef({ keys, added: [] as string[] });
  const before = last.current.keys;
  if (`${before}` !== `${keys}`) {
    const hasGrown = before.every((key) => keys.includes(key));
    last.current = { keys, added: hasGrown ? keys.filter((key) => !before.includes(key)) : [] };
  }
  return drawn ? [keys[hand.lastIndexOf(drawn)]!] : last.current.added;
}

interface Props {
  sitting: Sitting;
  /** A wild that waits for its colour. */
  lifted: string | undefined;
  onLift(card: string | undefined): void;
}

/** Your cards. Those that you may play are raised, and are buttons. */
export function Hand({ sitting: { table, sent, act }, lifted, onLift }: Props): VNode {
  const { hand, drawn } = table.you!;
  const keys = keysOf(hand);
  const added = useNewCards(table.you!);
  const list = useRef<HTMLUListElement>(null);
  const rows = Math.ceil(hand.length / cardsInRow(useWidth(list))) || 1;
  // Of two twins, the one that was tapped is the one that rises.
  const tapped = useRef<string>(undefined);

  function choose(card: string, key: string): void {
    const ways = waysToPlay(table, card);
    tapped.current = key;
    onLift(ways.length > 1 && card !== lifted ? card : undefined);
    if (ways.length === 1) act(ways[0]!);
  }

  return (
    <ul
      ref={list}
      class="hand"
      aria-label={`Your hand, ${plural(hand.length, 'card')}`}
      data-large={rows > 1}
      style={{ '--covered': Math.ceil(hand.length / rows) - 1 }}
    >
      {hand.map((card, i) => {
        const key = keys[i]!;
        const ways = waysToPlay(table, card);
        const isUp = card === lifted || ways.some(({ action }) => sent.includes(action));
        return (
          <li key={key}>
            {ways.length > 0 ? (
              <button
                type="button"
                aria-expanded={ways.length > 1 ? card === lifted : undefined}
                data-up={isUp && key === tapped.current}
                onClick={() => choose(card, key)}
              >
                <span class="visually-hidden">Play </span>
                <CardImage card={card} />
              </button>
            ) : (
              <CardImage card={card} />
            )}
            {added.includes(key) && <span class="tag">{drawn ? 'drawn' : 'new'}</span>}
          </li>
        );
      })}
    </ul>
  );
}
