import { formatCard, heldAs, type ListedChoice, type RoomView } from '@arbitro/domain-uno';
import type { Prompts } from '../../host/prompts.js';
import type { TextStyle } from '../../host/terminal.js';
import { drawCard } from '../draw-card.js';

/** The player's answer when it is not their turn and they let the bots play on. */
export const CARRY_ON = 'carry on';

type Play = Extract<ListedChoice, { kind: 'play' }>;

/** In a hand, a wild card has no colour, so its name there is only its face. */
const isWildPlay = (choice: ListedChoice): choice is Play =>
  choice.kind === 'play' && heldAs(choice.card) === choice.card.face;

function labelOf(choice: ListedChoice, { penalty }: RoomView, style: TextStyle): string {
  switch (choice.kind) {
    case 'play':
      return drawCard(formatCard(choice.card), style);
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

/**
 * Whether to stop the game and ask the player. When it is not their turn, the chance to call UNO is
 * a reason to stop only once they hold a single card.
 */
export function shouldAskPlayer({ turn, you }: RoomView): boolean {
  const { name, hand, choices } = you!;
  return turn === name || choices!.some(({ kind }) => kind !== 'uno' || hand.length === 1);
}

/**
 * Asks for one of the player's legal actions, or CARRY_ON. Returns undefined if the player leaves.
 */
export async function chooseAction(
  view: RoomView,
  prompts: Prompts,
  style: TextStyle,
  help: string,
): Promise<string | undefined> {
  const { name, hand, choices = [] } = view.you!;
  // A wild card has one choice for each colour. The menu lists it once, and a second menu asks the
  // colour.
  const labels = new Map<string, string>(
    choices.map((choice) =>
      isWildPlay(choice)
        ? [choice.card.face, style.bold(choice.card.face)]
        : [choice.action, labelOf(choice, view, style)],
    ),
  );
  const isPlayersTurn = view.turn === name;
  if (!isPlayersTurn) labels.set(CARRY_ON, 'Carry on');
  const chosen = await prompts.choose(
    `${isPlayersTurn ? 'Your move' : 'Quick!'} ${style.dim('(? for help)')}`,
    [...labels].map(([value, label]) => ({ value, label })),
    { help },
  );

  const wildPlays = choices.filter(isWildPlay).filter(({ card }) => card.face === chosen);
  if (wildPlays.length === 0) return chosen;
  const colours = wildPlays.map(({ action, card: { colour } }) => ({
    value: action,
    label: drawCard(colour, style),
    hint: `you hold ${hand.filter((card) => card.endsWith(colour)).length}`,
  }));
  return prompts.choose('Which colour?', colours, { help });
}
