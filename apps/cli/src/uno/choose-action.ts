import { formatCard, heldAs, type ListedChoice, type RoomView } from '@arbitro/domain-uno';
import type { Prompts } from '../host/prompts.js';
import type { TextStyle } from '../host/terminal.js';
import { paintCard } from './views/cards.js';

export const CARRY_ON = 'carry on';

type Play = Extract<ListedChoice, { kind: 'play' }>;

/** A wild is held as its face alone. */
const isWild = (choice: ListedChoice): choice is Play =>
  choice.kind === 'play' && heldAs(choice.card) === choice.card.face;

function labelOf(choice: ListedChoice, { penalty }: RoomView, style: TextStyle): string {
  switch (choice.kind) {
    case 'play':
      return paintCard(formatCard(choice.card), style);
    case 'draw':
      return penalty > 0 ? `Draw ${penalty}` : 'Draw a card';
    case 'pass':
      return 'Pass';
    case 'uno':
      return 'Call UNO!';
    case 'caught':
      return `Catch ${choice.player}, who did not call UNO`;
    case 'accept':
      return `Take the ${penalty} cards`;
    case 'challenge':
      return 'Challenge the +4';
    case 'swap':
      return `Swap hands with ${choice.other}`;
  }
}

/** A call can wait for the last card, so it is no reason to stop the others before that. */
export const hasChoice = ({ turn, you }: RoomView): boolean =>
  turn === you!.name || you!.choices!.some(({ kind }) => kind !== 'uno' || you!.hand.length === 1);

/** One of the view's actions, or CARRY_ON out of turn; undefined if the player leaves. */
export async function chooseAction(
  view: RoomView,
  prompts: Prompts,
  style: TextStyle,
): Promise<string | undefined> {
  const { name, hand, choices = [] } = view.you!;
  // A wild is offered once, and its colour asked for next.
  const labels = new Map<string, string>(
    choices.map((choice) =>
      isWild(choice)
        ? [choice.card.face, style.bold(choice.card.face)]
        : [choice.action, labelOf(choice, view, style)],
    ),
  );
  if (view.turn !== name) labels.set(CARRY_ON, 'Carry on');
  const chosen = await prompts.choose(
    view.turn === name ? 'Your move' : 'Quick!',
    [...labels].map(([value, label]) => ({ value, label })),
  );

  const ways = choices.filter(isWild).filter(({ card }) => card.face === chosen);
  if (ways.length === 0) return chosen;
  const colours = ways.map(({ action, card: { colour } }) => ({
    value: action,
    label: paintCard(colour, style),
    hint: `you hold ${hand.filter((card) => card.endsWith(colour)).length}`,
  }));
  return prompts.choose('Which colour?', colours);
}
