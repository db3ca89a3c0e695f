import type { VNode } from 'preact';
import { HandOverOffer, TakeBackButton } from './hand-over.js';
import { choicesOf, isBotInYourSeat, isDrawRepeated, type ChoiceKind } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';

interface ActionButton {
  readonly kind: ChoiceKind;
  /** A button always has the same column, so it does not move when another one appears. */
  readonly column: number;
  labelFor(penalty: number): string;
}

const BUTTONS: readonly ActionButton[] = [
  { kind: 'pass', column: 1, labelFor: () => 'Pass' },
  { kind: 'challenge', column: 1, labelFor: () => 'Challenge' },
  { kind: 'draw', column: 2, labelFor: (penalty) => (penalty > 0 ? `Draw ${penalty}` : 'Draw') },
  { kind: 'accept', column: 2, labelFor: (penalty) => `Take ${penalty}` },
  { kind: 'uno', column: 3, labelFor: () => 'UNO!' },
];

/** The buttons for the actions that are not made by tapping a card or a seat. */
export function ActionButtons({ session }: SessionProps): VNode {
  const { table, pendingActions, sendAction } = session;
  if (isBotInYourSeat(table)) return <TakeBackButton session={session} />;
  return (
    <>
      <HandOverOffer session={session} />
      {BUTTONS.flatMap(({ kind, column, labelFor }) =>
        choicesOf(table, kind).map((choice) => (
          <button
            type="button"
            key={kind}
            data-action={kind}
            data-urgent={kind === 'uno' || undefined}
            data-repeats={(kind === 'draw' && isDrawRepeated(table)) || undefined}
            data-pending={pendingActions.includes(choice.action)}
            style={{ gridColumn: column }}
            onClick={() => sendAction(choice)}
          >
            {labelFor(table.penalty)}
          </button>
        )),
      )}
    </>
  );
}
