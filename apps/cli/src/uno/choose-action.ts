import { parseAction, type RoomView } from '@arbitro/domain-uno';
import type { Choice, Prompts } from '../host/prompts.js';
import type { Paint } from '../host/terminal.js';
import { paintCard } from './views/cards.js';

export const CARRY_ON = 'carry on';

const faceOf = (action: string): string => action.split(' ')[0]!;

function labelOf(action: string, { penalty }: RoomView, paint: Paint): string {
  const [first = '', second, third] = action.split(' ');
  const labels: Record<string, string> = {
    draw: penalty > 0 ? `Draw ${penalty}` : 'Draw a card',
    pass: 'Pass',
    uno: 'Call UNO!',
    caught: `Catch ${second}, who did not call UNO`,
    accept: `Take the ${penalty} cards`,
    challenge: 'Challenge the +4',
    swap: `Swap hands with ${third}`,
  };
  return labels[first] ?? paintCard(`${first} ${second}`, paint);
}

/** A call can wait for the last card, so it is no reason to stop the others before that. */
export const hasChoice = ({ turn, you }: RoomView): boolean =>
  turn === you!.name ||
  you!.actions.some((action) => faceOf(action) !== 'uno' || you!.hand.length === 1);

/** One of the view's actions, or CARRY_ON out of turn; undefined if the player leaves. */
export async function chooseAction(
  view: RoomView,
  prompts: Prompts,
  paint: Paint,
): Promise<string | undefined> {
  const { name, actions } = view.you!;
  const hand: readonly string[] = view.you!.hand;
  // A wild is held as its face alone. It is offered once, and its colour asked for next.
  const values = new Set(
    actions.map((action) => (hand.includes(faceOf(action)) ? faceOf(action) : action)),
  );
  const choices: Choice<string>[] = [...values].map((value) => ({
    value,
    label: hand.includes(value) ? paint.bold(value) : labelOf(value, view, paint),
  }));
  if (view.turn !== name) choices.push({ value: CARRY_ON, label: 'Carry on' });
  const chosen = await prompts.choose(view.turn === name ? 'Your move' : 'Quick!', choices);
  if (chosen === undefined || !hand.includes(chosen)) return chosen;

  const colours = actions.flatMap((value) => {
    const read = parseAction(value);
    if (!read.ok || read.value.kind !== 'play' || read.value.card.face !== chosen) return [];
    const { colour } = read.value.card;
    const hint = `you hold ${hand.filter((card) => card.endsWith(colour)).length}`;
    return { value, label: paintCard(colour, paint), hint };
  });
  return prompts.choose('Which colour?', colours);
}
