import { formatCard, type Card, type HeldCard } from './card.js';

/** A player plays a card or draws. These are the only actions in the kata's own log. */
export type Move =
  | { readonly kind: 'play'; readonly player: string; readonly card: Card }
  | { readonly kind: 'draw'; readonly player: string };

/** Something that a player at the table does, as a line of a log. This type will not grow. */
export type Action =
  | Move
  | { readonly kind: 'hand'; readonly player: string; readonly cards: readonly HeldCard[] }
  | { readonly kind: 'uno'; readonly player: string }
  | { readonly kind: 'caught'; readonly player: string }
  | { readonly kind: 'challenge'; readonly player: string; readonly outcome: 'won' | 'lost' }
  | { readonly kind: 'pass'; readonly player: string }
  | { readonly kind: 'swap'; readonly player: string; readonly other: string }
  | { readonly kind: 'round'; readonly player: string; readonly card: Card };

/** A new player joins the match, between two rounds. */
export interface Join {
  readonly kind: 'join';
  readonly player: string;
}

/** Any line of a log after its opening card. Later releases may add kinds. */
export type LogAction = Action | Join;

export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;

export const isMove = (action: LogAction): action is Move =>
  action.kind === 'play' || action.kind === 'draw';

/** Writes an action as a log does: `5 red Ada`, `challenge Ben won`, `hand Ada 3 red, joker`. */
export function formatAction(action: LogAction): string {
  if (action.kind === 'play') return `${formatCard(action.card)} ${action.player}`;
  const kindAndName = `${action.kind} ${action.player}`;
  switch (action.kind) {
    case 'hand':
      return action.cards.length === 0 ? kindAndName : `${kindAndName} ${action.cards.join(', ')}`;
    case 'challenge':
      return `${kindAndName} ${action.outcome}`;
    case 'swap':
      return `${kindAndName} ${action.other}`;
    case 'round':
      return `${kindAndName} ${formatCard(action.card)}`;
    case 'draw':
    case 'uno':
    case 'caught':
    case 'pass':
    case 'join':
      return kindAndName;
  }
}
