import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CardImage } from '../card.js';
import { plural } from '../text.js';
import { waysToPlay } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';
import { pixelsToRem, useWidthInRem } from './use-width-in-rem.js';

// Cards overlap, and the visible part of each one must be wide enough for a finger. In a short
// window it is narrower, so that the hand needs fewer rows.
const VISIBLE_CARD_REM = { usual: 2.3, inShortWindow: 1.85 };
const SHORT_WINDOW_REM = 40;
/** The last card of a row is not covered, so it needs more room. */
const LAST_CARD_EXTRA_REM = 2;

function rowCountFor(cardCount: number, widthRem: number): number {
  const isWindowShort = pixelsToRem(innerHeight) < SHORT_WINDOW_REM;
  const remPerCard = isWindowShort ? VISIBLE_CARD_REM.inShortWindow : VISIBLE_CARD_REM.usual;
  const cardsPerRow = Math.max(Math.floor((widthRem - LAST_CARD_EXTRA_REM) / remPerCard), 1);
  return Math.max(Math.ceil(cardCount / cardsPerRow), 1);
}

/**
 * A sorted hand may hold equal cards, so a key also says which copy it is: "7 red 0", "7 red 1".
 */
const cardKeysOf = (hand: readonly string[]): string[] =>
  hand.map((card, i) => `${card} ${i - hand.indexOf(card)}`);

/**
 * Returns the keys of the cards that were just added. There are none once a card leaves the hand.
 */
function useNewCardKeys({ hand, drawn }: NonNullable<RoomView['you']>): string[] {
  const keys = cardKeysOf(hand);
  const lastChange = useRef({ keys, addedKeys: [] as string[] });
  const oldKeys = lastChange.current.keys;
  if (oldKeys.join() !== keys.join()) {
    const hasOnlyGrown = oldKeys.every((key) => keys.includes(key));
    const addedKeys = hasOnlyGrown ? keys.filter((key) => !oldKeys.includes(key)) : [];
    lastChange.current = { keys, addedKeys };
  }
  return drawn ? [keys[hand.lastIndexOf(drawn)]!] : lastChange.current.addedKeys;
}

interface Props extends SessionProps {
  /** The wild card for which the user is picking a colour. */
  selectedWild: string | undefined;
  onSelectWild(card: string | undefined): void;
}

/** The user's cards. The cards that can be played now are buttons. */
export function Hand({ session, selectedWild, onSelectWild }: Props): VNode {
  const { table, pendingActions, sendAction } = session;
  const { hand, drawn } = table.you!;
  const keys = cardKeysOf(hand);
  const newKeys = useNewCardKeys(table.you!);
  const list = useRef<HTMLUListElement>(null);
  const rowCount = rowCountFor(hand.length, useWidthInRem(list));
  // Of two equal cards, only the one that was tapped is lifted.
  const tappedKey = useRef<string>(undefined);

  function onCardTap(card: string, key: string): void {
    const ways = waysToPlay(table, card);
    const needsColour = ways.length > 1;
    tappedKey.current = key;
    // A second tap on the selected wild card puts it back.
    onSelectWild(needsColour && card !== selectedWild ? card : undefined);
    if (!needsColour) sendAction(ways[0]!);
  }

  return (
    <ul
      ref={list}
      class="hand"
      aria-label={`Your hand, ${plural(hand.length, 'card')}`}
      data-multi-row={rowCount > 1}
      style={{ '--covered-cards': Math.ceil(hand.length / rowCount) - 1 }}
    >
      {hand.map((card, i) => {
        const key = keys[i]!;
        const ways = waysToPlay(table, card);
        const isSelected = card === selectedWild;
        const isPending = ways.some(({ action }) => pendingActions.includes(action));
        return (
          <li key={key}>
            {ways.length > 0 ? (
              <button
                type="button"
                aria-expanded={ways.length > 1 ? isSelected : undefined}
                data-lifted={(isSelected || isPending) && key === tappedKey.current}
                onClick={() => onCardTap(card, key)}
              >
                <span class="visually-hidden">Play </span>
                <CardImage card={card} />
              </button>
            ) : (
              <CardImage card={card} />
            )}
            {newKeys.includes(key) && <span class="tag">{drawn ? 'drawn' : 'new'}</span>}
          </li>
        );
      })}
    </ul>
  );
}
