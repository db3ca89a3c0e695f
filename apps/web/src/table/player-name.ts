import { storedValue } from '../storage.js';

/** The name that the user last played under. Forms start with it. */
export const storedPlayerName = storedValue({
  key: 'arbitro.name.1',
  fallback: '',
  validate: (name) => name.trim(),
});

const MAX_NAME_LENGTH = 40;

/** Turns what the user typed into a name that a log can hold: "Mary Ann" becomes "Mary-Ann". */
export function usableName(typed: string): string {
  const words = typed.replaceAll('"', '').split(/[\s,;\u200b]+/);
  const joined = words.filter((word) => word !== '').join('-');
  // In a log, a word that starts with "#" begins a comment.
  const name = joined.replace(/^#[#-]*/, '');
  return [...name].slice(0, MAX_NAME_LENGTH).join('');
}
