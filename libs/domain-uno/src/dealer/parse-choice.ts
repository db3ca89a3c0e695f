import type { Action } from '../game/action.js';
import { declaredName } from '../game/names.js';
import { parsePlainAction } from '../log/fast-parser.js';
import { parseAction } from '../log/grammar.js';
import { isTooLong } from '../log/lines.js';
import { withDeclaredNames } from '../log/parser.js';
import { wordsOf } from '../log/words.js';
import { ok, refuse, type Result } from '../result.js';
import type { Choice } from './choice.js';

const onlyForTheDealer = (kind: string): Result<never> =>
  refuse('not-an-action', `only the dealer writes a "${kind}" line`);

function asChoice(action: Action, by: string): Result<Choice> {
  if (action.kind === 'hand' || action.kind === 'round') return onlyForTheDealer(action.kind);
  return ok(action.kind === 'caught' ? { ...action, by } : action);
}

/** Reads the choice that the player `by` has typed, in any spelling that a log allows. */
export function parseChoice(text: string, by: string, players: readonly string[]): Result<Choice> {
  const plain = parsePlainAction(text, players);
  if (plain) return asChoice(plain, by);
  if (isTooLong(text)) return refuse('line-too-long', 'an action is one short line');
  const [first = '', name, ...rest] = wordsOf(text);
  const kind = first.toLowerCase();
  // These are refused without being read, so that no refusal depends on hidden cards.
  if (kind === 'hand' || kind === 'round') return onlyForTheDealer(kind);
  if (kind === 'accept' || kind === 'challenge') {
    if (name !== undefined && rest.length === 0)
      return ok({ kind, player: declaredName(players, name) });
    const expected = `expected "${kind}" and a name alone: the dealer knows the outcome`;
    return refuse('not-an-action', expected);
  }
  const action = parseAction(text);
  return action.ok ? asChoice(withDeclaredNames(action.value, players), by) : action;
}
