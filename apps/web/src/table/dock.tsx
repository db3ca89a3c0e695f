import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { asSentence } from '../text.js';
import { HandOver, TakeBack } from './absences.js';
import { choicesOf } from './choices.js';
import { Hand, waysToPlay } from './hand.js';
import { Clock } from './clock.js';
import { isAway, promptOf } from './prompt.js';
import type { Sitting } from './use-table.js';

/** A button for each kind of action that is no card. Each keeps its column, so that none moves. */
const BUTTONS = [
  ['pass', 1, () => 'Pass'],
  ['challenge', 1, () => 'Challenge'],
  ['draw', 2, (waiting: number) => (waiting > 0 ? `Draw ${waiting}` : 'Draw')],
  ['accept', 2, (waiting: number) => `Take ${waiting}`],
  ['uno', 3, () => 'UNO!'],
] as const;

function Buttons(sitting: Sitting): VNode {
  const { table, sent, act } = sitting;
  if (isAway(table)) return <TakeBack {...sitting} />;
  return (
    <>
      <HandOver {...sitting} />
      {BUTTONS.flatMap(([kind, column, label]) =>
        choicesOf(table, kind).map((choice) => (
          <button
            type="button"
            key={kind}
            data-action={kind}
            data-urgent={kind === 'uno' || undefined}
            data-sent={sent.includes(choice.action)}
            style={{ gridColumn: column }}
            onClick={() => act(choice)}
          >
            {label(table.penalty)}
          </button>
        )),
      )}
    </>
  );
}

/** The near side of the table: what is asked of you, your cards and your buttons. */
export function Dock(sitting: Sitting): VNode {
  const { table, error, act } = sitting;
  const { you, turn, stopped } = table;
  const [lifted, setLifted] = useState<string>();
  const colours = waysToPlay(table, lifted);
  useEffect(() => setLifted(undefined), [turn, you?.hand.length]);

  // A pressed button is soon gone, and the keyboard goes on from here.
  const heading = useRef<HTMLHeadingElement>(null);
  const focus = (): void => heading.current!.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (document.activeElement!.matches('body, :disabled')) focus();
  });

  const [title, hint] = colours.length > 0 ? ['Which colour?'] : promptOf(table);
  const trouble = stopped ? asSentence(`play has stopped: ${stopped}`) : error;
  return (
    <section
      class="dock"
      data-turn={turn === you?.name}
      onKeyDown={({ key }) => key === 'Escape' && setLifted(undefined)}
    >
      <div class="prompt">
        <div
          data-tall={colours.length > 0 || !!trouble || choicesOf(table, 'challenge').length > 0}
        >
          <ErrorNotice text={trouble} />
          {turn === you?.name && <Clock {...sitting} />}
          <div aria-live="polite">
            <h2 ref={heading} tabIndex={-1}>
              {title}
            </h2>
            {hint && <p>{hint}</p>}
          </div>
          {colours.length > 0 && (
            <div class="colours">
              {colours.map((choice) => (
                <button
                  type="button"
                  key={choice.action}
                  data-colour={choice.card.colour}
                  data-sent={sitting.sent.includes(choice.action)}
                  onClick={() => act(choice)}
                >
                  {choice.card.colour}
                </button>
              ))}
            </div>
          )}
        </div>
      </div>
      {you && (
        <>
          <Hand sitting={sitting} lifted={lifted} onLift={(card) => (setLifted(card), focus())} />
          <div class="choices">
            <Buttons {...sitting} />
          </div>
        </>
      )}
    </section>
  );
}
