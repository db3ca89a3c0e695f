// Small questions about the server's view of a table. In this folder, "you" is the user's own
// player, as it is in the view. A spectator's view has no `you`.
import { heldAs, type ListedChoice, type RoomView } from '@arbitro/domain-uno';

export type ChoiceKind = ListedChoice['kind'];
export type Choice<Kind extends ChoiceKind> = Extract<ListedChoice, { kind: Kind }>;

/** Returns the actions of one kind that the server offers to the user now. */
export const choicesOf = <Kind extends ChoiceKind>({ you }: RoomView, kind: Kind): Choice<Kind>[] =>
  (you?.choices ?? []).filter((choice): choice is Choice<Kind> => choice.kind === kind);

export const canChoose = (table: RoomView, kind: ChoiceKind): boolean =>
  choicesOf(table, kind).length > 0;

/** A wild card can be played in several ways, one for each colour. Other cards have one at most. */
export const waysToPlay = (table: RoomView, heldCard: string | undefined): Choice<'play'>[] =>
  choicesOf(table, 'play').filter(({ card }) => heldAs(card) === heldCard);

export const isYourTurn = ({ turn, you }: RoomView): boolean => turn === you?.name;

export const areYouHost = ({ host, you }: RoomView): boolean => host === you?.name;

export const isBotInYourSeat = ({ players, you }: RoomView): boolean =>
  players.some(({ name, bot }) => bot && name === you?.name);

/** Returns the player's seat number, or -1 if nobody has this name. */
export const seatOf = ({ players }: RoomView, name: string | null | undefined): number =>
  players.findIndex((player) => player.name === name);

/** Returns the colour of the top card. There is no top card before the deal. */
export const colourToFollow = ({ top }: RoomView): string | undefined => top?.split(' ')[1];

/** Returns the user's name if they have a seat or wait for one. A spectator has no name. */
export const yourNameAt = ({ you, queued }: RoomView): string | undefined =>
  you?.name ?? queued ?? undefined;

/** True if the user has just drawn a card, and another draw is their only move. */
export function mustDrawAgain(table: RoomView): boolean {
  const hasOtherMove = canChoose(table, 'play') || canChoose(table, 'pass');
  return Boolean(table.you?.drawn) && canChoose(table, 'draw') && !hasOtherMove;
}

/** True if the user may need several draws in a row. Each quick tap on Draw then counts. */
export const isDrawRepeated = ({ rules, penalty }: RoomView): boolean =>
  rules.includes('draw-to-match') && penalty === 0;
