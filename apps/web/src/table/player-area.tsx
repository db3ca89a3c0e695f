import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { asSentence } from '../text.js';
import { ActionButtons } from './action-buttons.js';
import { Hand } from './hand.js';
import { LatecomerPanel } from './latecomers.js';
import { MoveClock } from './move-clock.js';
import { warningFor } from './prompt-warning.js';
import { promptFor, type Prompt } from './prompt.js';
import { canChoose, isYourTurn, waysToPlay, type Choice } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';

function ColourPicker({ session, choices }: SessionProps & { choices: Choice<'play'>[] }): VNode {
  return (
    <div class="colour-picker">
      {choices.map((choice) => (
        <button
          type="button"
          key={choice.action}
          data-colour={choice.card.colour}
          data-pending={session.pendingActions.includes(choice.action)}
          onClick={() => session.sendAction(choice)}
        >
          {choice.card.colour}
        </button>
      ))}
    </div>
  );
}

/** The part of the screen below the felt: the prompt, the user's hand and the action buttons. */
export function PlayerArea({ session }: SessionProps): VNode {
  const { table } = session;
  const { you, turn, stopped } = table;
  const [selectedWild, setSelectedWild] = useState<string>();
  useEffect(() => setSelectedWild(undefined), [turn, you?.hand.length]);

  // A button often disappears after it is pressed. The heading then takes the focus, so that a
  // keyboard user can go on from here and not from the top of the page.
  const heading = useRef<HTMLHeadingElement>(null);
  const focusHeading = (): void => heading.current!.focus({ preventScroll: true });
  useLayoutEffect(() => {
    const isFocusLost = document.activeElement!.matches('body, :disabled');
    if (isFocusLost) focusHeading();
  });

  function selectWild(card: string | undefined): void {
    setSelectedWild(card);
    focusHeading();
  }
  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape') setSelectedWild(undefined);
  }
  /** The seats come before the prompt in the page, so Tab would not reach them by itself. */
  function tabToSeats(event: KeyboardEvent): void {
    const firstSwapButton = document.querySelector<HTMLElement>('.seat .swap');
    if (event.key !== 'Tab' || event.shiftKey || !firstSwapButton) return;
    event.preventDefault();
    firstSwapButton.focus();
  }

  const colourChoices = waysToPlay(table, selectedWild);
  const isPickingColour = colourChoices.length > 0;
  const { title, hint, warning }: Prompt = isPickingColour
    ? { title: 'Which colour?', warning: warningFor(table) }
    : promptFor(table);
  const error = stopped ? asSentence(`play has stopped: ${stopped}`) : session.error;
  const hasHintAndWarning = hint !== undefined && warning !== undefined;
  const isPromptTall =
    isPickingColour || hasHintAndWarning || error !== '' || canChoose(table, 'challenge');
  return (
    <section class="player-area" data-turn={isYourTurn(table)} onKeyDown={cancelOnEscape}>
      <div class="prompt">
        <div data-tall={isPromptTall}>
          <ErrorNotice text={error} />
          {isYourTurn(table) && <MoveClock session={session} />}
          <div aria-live="polite">
            <h2 ref={heading} tabIndex={-1} onKeyDown={tabToSeats}>
              {title}
            </h2>
            {hint && <p>{hint}</p>}
            {warning && <p class="prompt-warning">{warning}</p>}
          </div>
          {isPickingColour && <ColourPicker session={session} choices={colourChoices} />}
        </div>
      </div>
      <LatecomerPanel session={session} />
      {you && (
        <>
          <Hand session={session} selectedWild={selectedWild} onSelectWild={selectWild} />
          <div class="action-buttons">
            <ActionButtons session={session} />
          </div>
        </>
      )}
    </section>
  );
}
