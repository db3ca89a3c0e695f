import { formatAction, type Action, type Move } from '../game/action.js';
import type { Position } from '../game/position.js';

/**
 * What a player may ask the dealer to do. It differs from an `Action` of the log in three ways:
 * `accept` takes the cards of a `+4`, a challenge has no outcome yet, and a catch says who makes
 * it.
 * Later releases may add kinds.
 */
export type Choice =
  | Move
  | { readonly kind: 'pass'; readonly player: string }
  | { readonly kind: 'uno'; readonly player: string }
  | { readonly kind: 'caught'; readonly player: string; readonly by: string }
  | { readonly kind: 'accept'; readonly player: string }
  | { readonly kind: 'challenge'; readonly player: string }
  | { readonly kind: 'swap'; readonly player: string; readonly other: string };

/** The player who makes a choice. */
export const chooserOf = (choice: Choice): string =>
  choice.kind === 'caught' ? choice.by : choice.player;

/** Writes a choice as the text that `takeAction` accepts. */
export const formatChoice = (choice: Choice): string =>
  choice.kind === 'accept' || choice.kind === 'challenge'
    ? `${choice.kind} ${choice.player}`
    : formatAction(choice);

/**
 * The log's action for a choice. A log has no `accept`: taking a waiting penalty is a draw there.
 */
export function actionOf(choice: Choice, table: Position): Action {
  const { player } = choice;
  if (choice.kind === 'accept') return { kind: 'draw', player };
  if (choice.kind !== 'challenge') return choice;
  return { kind: 'challenge', player, outcome: table.challenge?.isBluff ? 'won' : 'lost' };
}
