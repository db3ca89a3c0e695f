// What our bots decide from. A view holds all of it, and the arena gives it without making one.
import type { Choice } from '../dealer/choice.js';
import { clueAt } from '../dealer/clues.js';
import type { ListedChoice } from '../dealer/match-view.js';
import type { MutableMatch } from '../dealer/mutable-match.js';
import type { Bot } from '../dealer/next-bot-action.js';
import { parseChoice } from '../dealer/parse-choice.js';
import { drawnCardOf, waitingPenalty } from '../dealer/view.js';
import { ALL_CARDS, COLOURS, formatCard, type Card, type HeldCard } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';

/** A table from one seat. Nothing in it depends on a hidden card. */
export interface BotInput<Listed extends Choice = Choice> {
  readonly seat: number;
  /** Whether the dealer waits for this seat. */
  readonly isAwaited: boolean;
  /** Cards come first. */
  readonly choices: readonly Listed[];
  readonly hand: readonly HeldCard[];
  readonly drawn: HeldCard | null;
  readonly players: readonly string[];
  readonly rules: readonly string[];
  readonly challenges: boolean;
  readonly top: Card;
  readonly direction: 1 | -1;
  readonly penalty: number;
  readonly discards: readonly HeldCard[];
  handSizeOf(seat: number): number;
  /** As a view's `mayHold`, for the colour at this place in `COLOURS`. */
  mayHold(seat: number, colour: number): number;
}

/** Picks one of the choices; out of turn, perhaps none. */
export type Strategy = <Listed extends Choice>(sight: BotInput<Listed>) => Listed | undefined;

export const findChoice = <Listed extends Choice>(
  { choices }: BotInput<Listed>,
  kind: Choice['kind'],
): Listed | undefined => choices.find((choice) => choice.kind === kind);

/** The seat this many steps on in the order of play; or back, for a negative number. */
export function seatAtOffset({ seat, players, direction }: BotInput, steps: number): number {
  const { length } = players;
  return (((seat + steps * direction) % length) + length) % length;
}

/** The swap for the smallest hand, if a swap is owed. */
export function swapForSmallestHand<Listed extends Choice>(
  sight: BotInput<Listed>,
): Listed | undefined {
  let [best, least]: [Listed | undefined, number] = [undefined, Infinity];
  for (const choice of sight.choices) {
    if (choice.kind !== 'swap') continue;
    const cards = sight.handSizeOf(sight.players.indexOf(choice.other));
    if (cards < least) [best, least] = [choice, cards];
  }
  return best;
}

type View = Parameters<Bot>[0];

const CARDS = new Map(ALL_CARDS.map((card) => [formatCard(card), card]));

/** A team may have built the view by hand, or taken some of its actions out. */
function choicesIn({ you }: View, names: readonly string[]): readonly ListedChoice[] {
  const { name, actions, choices } = you;
  if (choices?.length === actions.length && choices.every((it, i) => it.action === actions[i]))
    return choices;
  return actions.flatMap((action) => {
    const choice = parseChoice(action, name, names);
    return choice.ok ? { ...choice.value, action } : [];
  });
}

export function botInputFromView(view: View): BotInput<ListedChoice> {
  const { you, players, rules, direction, penalty, challenges = true, discards = [] } = view;
  const names = players.map(({ name }) => name);
  return {
    seat: names.indexOf(you.name),
    isAwaited: view.turn === you.name,
    choices: choicesIn(view, names),
    hand: you.hand,
    drawn: you.drawn ?? null,
    players: names,
    rules,
    challenges,
    top: CARDS.get(view.top)!,
    direction,
    penalty,
    discards,
    handSizeOf: (seat) => players[seat]!.cards,
    mayHold: (seat, colour) => players[seat]!.mayHold?.[COLOURS[colour]!] ?? players[seat]!.cards,
  };
}

/** The same straight from the dealer, each part only when it is looked at. */
export class DealerBotInput implements BotInput {
  constructor(
    private readonly dealing: MutableMatch,
    readonly seat: number,
    readonly isAwaited: boolean,
    readonly choices: readonly Choice[],
  ) {}

  get hand(): readonly HeldCard[] {
    return knownCardsAt(this.dealing.table, this.seat);
  }
  get drawn(): HeldCard | null {
    return drawnCardOf(this.dealing, this.seat, this.dealing.rules);
  }
  get players(): readonly string[] {
    return this.dealing.table.players;
  }
  get rules(): readonly string[] {
    return this.dealing.table.rules;
  }
  get challenges(): boolean {
    return this.dealing.challenges;
  }
  get top(): Card {
    return this.dealing.table.top;
  }
  get direction(): 1 | -1 {
    return this.dealing.table.direction;
  }
  get penalty(): number {
    return waitingPenalty(this.dealing);
  }
  get discards(): readonly HeldCard[] {
    return this.dealing.discards;
  }
  handSizeOf(seat: number): number {
    return knownCardsAt(this.dealing.table, seat).length;
  }
  mayHold(seat: number, colour: number): number {
    return clueAt(this.dealing.clues, seat, colour);
  }
}
