import { formatAction, type Action, type Move } from '../game/action.js';
import type { Position } from '../game/position.js';

/**
 * What a player may ask of the dealer. It is an action of the log, but that `accept` takes a `+4`,
 * a challenge has no outcome yet, and a catch says who makes it. Later releases may add kinds.
 */
export type Choice =
  | Move
  | { readonly kind: 'pass'; readonly player: string }
  | { readonly kind: 'uno'; readonly player: string }
  | { readonly kind: 'caught'; readonly player: string; readonly by: string }
  | { readonly kind: 'accept'; readonly player: string }
  | { readonly kind: 'challenge'; readonly player: string }
  | { readonly kind: 'swap'; readonly player: string; readonly other: string };

export const chooserOf = (choice: Choice): string =>
  choice.kind === 'caught' ? choice.by : choice.player;

/** Writes a choice as `takeAction` takes it. */
export const formatChoice = (choice: Choice): string =>
  choice.kind === 'accept' || choice.kind === 'challenge'
    ? `${choice.kind} ${choice.player}`
    : formatAction(choice);

/** The referee has no `accept`: where the cards are still waiting, it is a draw. */
export function actionOf(choice: Choice, table: Position): Action {
  const { player } = choice;
  if (choice.kind === 'accept') return { kind: 'draw', player };
  if (choice.kind !== 'challenge') return choice;
  return { kind: 'challenge', player, outcome: table.challenge?.isBluff ? 'won' : 'lost' };
}
