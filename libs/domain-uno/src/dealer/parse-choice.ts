import type { Action } from '../game/action.js';
import { declaredName } from '../game/names.js';
import { parseAction } from '../log/grammar.js';
import { isTooLong } from '../log/lines.js';
import { withDeclaredNames } from '../log/parser.js';
import { plainLine } from '../log/shortcuts.js';
import { wordsOf } from '../log/words.js';
import { ok, refuse, type Result } from '../result.js';
import type { Choice } from './choice.js';

const dealersOwn = (kind: string): Result<never> =>
  refuse('not-an-action', `only the dealer writes a "${kind}" line`);

function asChoice(action: Action, by: string): Result<Choice> {
  if (action.kind === 'hand' || action.kind === 'round') return dealersOwn(action.kind);
  return ok(action.kind === 'caught' ? { ...action, by } : action);
}

/** Reads what the player `by` has asked for, in any spelling that a log allows. */
export function parseChoice(text: string, by: string, players: readonly string[]): Result<Choice> {
  const plain = plainLine(text, players);
  if (plain) return asChoice(plain.action, by);
  if (isTooLong(text)) return refuse('line-too-long', 'an action is one short line');
  const [first = '', name, ...rest] = wordsOf(text);
  const kind = first.toLowerCase();
  // Refused unread, so that no refusal depends on hidden cards.
  if (kind === 'hand' || kind === 'round') return dealersOwn(kind);
  if (kind === 'accept' || kind === 'challenge') {
    if (name !== undefined && rest.length === 0)
      return ok({ kind, player: declaredName(players, name) });
    const expected = `expected "${kind}" and a name alone: the dealer knows the outcome`;
    return refuse('not-an-action', expected);
  }
  const read = parseAction(text);
  return read.ok ? asChoice(withDeclaredNames(read.value, players), by) : read;
}
