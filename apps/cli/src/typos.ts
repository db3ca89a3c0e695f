// Finds the word that a user probably meant, for messages that say "did you mean".
import editDistance from 'leven';

const sortedLetters = (word: string): string => [...word].sort().join('');

/** A typo has the same letters in another order, or about one wrong letter in every three. */
function isTypoOf(word: string, meant: string): boolean {
  const maxEdits = Math.round(meant.length / 3);
  if (Math.abs(word.length - meant.length) > maxEdits) return false;
  return sortedLetters(word) === sortedLetters(meant) || editDistance(word, meant) <= maxEdits;
}

/** The first of the known words that the typed text could be a typo of. They are in lower case. */
export function findMeantWord(typed: string, knownWords: readonly string[]): string | undefined {
  const word = typed.trim().toLowerCase();
  return knownWords.find((known) => isTypoOf(word, known));
}
