import type { ListedChoice, RoomView } from '@arbitro/domain-uno';

export type ChoiceOf<Kind> = Extract<ListedChoice, { kind: Kind }>;

/** What the server offers of one kind. A spectator has nothing. */
export const choicesOf = <Kind extends ListedChoice['kind']>(
  { you }: RoomView,
  kind: Kind,
): ChoiceOf<Kind>[] =>
  (you?.choices ?? []).filter((choice): choice is ChoiceOf<Kind> => choice.kind === kind);

/** What a tap on the pile means now. */
export const drawOf = (table: RoomView): ListedChoice | undefined =>
  choicesOf(table, 'draw')[0] ?? choicesOf(table, 'accept')[0];
