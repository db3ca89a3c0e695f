import type { Bot } from '../dealer/next-bot-action.js';
import { parseChoice } from '../dealer/parse-choice.js';
import type { ListedChoice, OwnView } from '../dealer/match-view.js';
import { ALL_CARDS, COLOURS, formatCard } from '../game/card.js';
import type { BotInput } from './bot-input.js';

const CARDS_BY_TEXT = new Map(ALL_CARDS.map((card) => [formatCard(card), card]));

/**
 * Reads a bot's input from a player's view. A view that a team built by hand, or that an earlier
 * release made, may lack the optional fields, so each of them has a default.
 */
export function botInputFromView(view: Parameters<Bot>[0]): BotInput<ListedChoice> {
  const { you, players, rules, direction, penalty, challenges = true, discards = [] } = view;
  const names = players.map(({ name }) => name);
  return {
    seat: names.indexOf(you.name),
    isAwaited: view.turn === you.name,
    choices: choicesOf(you, names),
    hand: you.hand,
    drawn: you.drawn ?? null,
    players: names,
    rules,
    challenges,
    top: CARDS_BY_TEXT.get(view.top)!,
    direction,
    penalty,
    discards,
    handSizeOf: (seat) => players[seat]!.cards,
    mayHold(seat, colour) {
      const player = players[seat]!;
      return player.mayHold?.[COLOURS[colour]!] ?? player.cards;
    },
  };
}

/**
 * The view's actions as choices. A team may have removed some of the actions, so `you.choices` is
 * used only if it still matches them. Otherwise the actions are parsed.
 */
function choicesOf(you: OwnView, players: readonly string[]): readonly ListedChoice[] {
  const { name, actions, choices } = you;
  const choicesMatchActions =
    choices?.length === actions.length && choices.every(({ action }, i) => action === actions[i]);
  if (choicesMatchActions) return choices;

  return actions.flatMap((action) => {
    const parsed = parseChoice(action, name, players);
    return parsed.ok ? { ...parsed.value, action } : [];
  });
}
