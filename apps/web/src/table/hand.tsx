import { heldAs, type ListedChoice, type OwnView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CardFace } from '../card.js';
import { plural } from '../words.js';
import type { Sitting } from './use-table.js';

/** A button for each kind of action that is no card. Each keeps its column, so that none moves. */
const BUTTONS = [
  ['draw', 1, (waiting: number) => (waiting > 0 ? `Draw ${waiting}` : 'Draw')],
  ['accept', 1, (waiting: number) => `Take ${waiting}`],
  ['pass', 2, () => 'Pass'],
  ['challenge', 2, () => 'Challenge'],
  ['uno', 3, () => 'UNO!'],
] as const;

type ChoiceOf<Kind> = Extract<ListedChoice, { kind: Kind }>;

const choicesOf = <Kind extends ListedChoice['kind']>(you: OwnView, kind: Kind): ChoiceOf<Kind>[] =>
  you.choices!.filter((choice): choice is ChoiceOf<Kind> => choice.kind === kind);

function promptOf(
  { table: { turn, you, penalty, stopped } }: Sitting,
  isWildLifted: boolean,
): string {
  const may = (kind: ListedChoice['kind']): boolean => choicesOf(you!, kind).length > 0;
  if (stopped) return 'Nobody can play';
  if (isWildLifted) return 'Which colour?';
  if (turn !== you!.name) return `${turn} is playing`;
  if (may('swap')) return 'Swap hands with whom?';
  if (may('challenge')) return 'A +4! Was it a bluff?';
  return penalty > 0 ? `Your turn: ${penalty} to draw` : 'Your turn';
}

/** Your cards, and all that you may do but catch. */
export function Hand(sitting: Sitting): VNode {
  const { table, act } = sitting;
  const you = table.you!;
  const { name, hand } = you;
  const waysToPlay = (held: string | undefined): ChoiceOf<'play'>[] =>
    choicesOf(you, 'play').filter(({ card }) => heldAs(card) === held);
  const [lifted, setLifted] = useState<string>();
  const colours = waysToPlay(lifted);
  const swaps = choicesOf(you, 'swap');
  useEffect(() => setLifted(undefined), [table.turn, hand.length]);

  // A pressed button is soon gone, and the keyboard goes on from here.
  const prompt = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) prompt.current!.focus({ preventScroll: true });
  });
  function choose(card: string): void {
    const ways = waysToPlay(card);
    if (ways.length === 1) return act(ways[0]!.action);
    setLifted(card === lifted ? undefined : card);
    prompt.current!.focus();
  }
  const me = table.players.find((player) => player.name === name)!;

  return (
    <section
      class="panel mine"
      data-turn={table.turn === name}
      onKeyDown={({ key }) => key === 'Escape' && setLifted(undefined)}
    >
      <header>
        <h2 ref={prompt} tabIndex={-1} aria-live="polite">
          {promptOf(sitting, colours.length > 0)}
        </h2>
        <small>
          {me.called && <b>UNO called · </b>}
          {me.points} pts
        </small>
      </header>
      <div class="choices" data-kind={colours.length + swaps.length > 0 ? 'list' : 'slots'}>
        {colours.map(({ action, card }) => (
          <button type="button" key={action} data-colour={card.colour} onClick={() => act(action)}>
            {card.colour}
          </button>
        ))}
        {swaps.map(({ action, other }) => (
          <button type="button" key={action} onClick={() => act(action)}>
            <bdi>{other}</bdi>
          </button>
        ))}
        {colours.length === 0 &&
          BUTTONS.flatMap(([kind, column, label]) =>
            choicesOf(you, kind).map(({ action }) => (
              <button
                type="button"
                key={kind}
                data-action={kind}
                style={{ gridColumn: column }}
                onClick={() => act(action)}
              >
                {label(table.penalty)}
              </button>
            )),
          )}
      </div>
      <ul
        class="hand"
        aria-label={`Your hand, ${plural(hand.length, 'card')}`}
        data-large={hand.length > 12}
      >
        {hand.map((card, i) => (
          <li key={`${card} ${i - hand.indexOf(card)}`}>
            {waysToPlay(card).length > 0 ? (
              <button
                type="button"
                aria-expanded={waysToPlay(card).length > 1 ? card === lifted : undefined}
                onClick={() => choose(card)}
              >
                <span class="visually-hidden">Play </span>
                <CardFace card={card} />
              </button>
            ) : (
              <CardFace card={card} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
