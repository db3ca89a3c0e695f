// Which names the dealer accepts. They must fit in a log, and must look different from one another.
import { nameKey, normalized } from '../game/names.js';
import { CONTROL_CHARACTERS, quote } from '../log/log-error.js';
import { wordsOf } from '../log/words.js';
import { ok, refuse, type Result } from '../result.js';

const MAX_NAME_LENGTH = 40;
/** Most names match this, and need none of the slower Unicode checks. */
const SIMPLE_NAME = /^\w{1,40}$/;

/**
 * Characters that show as nothing. The first group matches a flag emoji such as Scotland's, which
 * is a black flag followed by invisible tag characters. `visiblePart` keeps that group.
 */
const INVISIBLE =
  /(\u{1F3F4}[\u{E0020}-\u{E007F}]+)|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1D159}]/gu;

const visiblePart = (name: string): string => name.replace(INVISIBLE, '$1');

/** A name may contain invisible characters, such as joiners, but they do not make it a new name. */
const appearanceKey = (name: string): string =>
  SIMPLE_NAME.test(name) ? name.toLowerCase() : nameKey(visiblePart(name));

/** The name in the list that is the same as this one, in any letter case. */
export const findName = (names: readonly string[], name: string): string | undefined =>
  names.find((other) => nameKey(other) === nameKey(name));

/** The name in the list that looks the same as this one. */
export function findLookalike(names: readonly string[], name: string): string | undefined {
  const key = appearanceKey(name);
  return names.find((other) => appearanceKey(other) === key);
}

/** Reads a name as a person typed it, and returns it as a log would write it. */
export function parsePlayerName(typed: string): Result<string> {
  if (SIMPLE_NAME.test(typed)) return ok(typed);
  const name = normalized(typed.trim());
  if (isValidName(name)) return ok(name);
  const expected = `one visible word of up to ${MAX_NAME_LENGTH} characters, without commas, quotes or a first #`;
  return refuse('bad-name', `found ${quote(name)}, expected a name: ${expected}`);
}

function isValidName(name: string): boolean {
  const isOneWord = wordsOf(name)[0] === name;
  const hasBadCharacter = name.search(CONTROL_CHARACTERS) >= 0 || /["\p{Cs}]/u.test(name);
  const isVisible = /[\p{L}\p{N}\p{S}\p{P}]/u.test(visiblePart(name));
  return isOneWord && !hasBadCharacter && isVisible && [...name].length <= MAX_NAME_LENGTH;
}
