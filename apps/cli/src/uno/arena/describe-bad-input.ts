import { IoError } from '@arbitro/adapters/text';
import { LEVELS } from '@arbitro/domain-uno';
import { findMeantWord } from '../../typos.js';

/** The message for a rule, a file or a bot that has stopped the arena. */
export function describeBadInput(error: Error): string {
  // An IoError's message already starts with the name of its file or bot.
  return error instanceof IoError ? error.message + adviceFor(error) : `uno: ${error.message}`;
}

/** A bot that is neither a level nor a module is run by the shell, which a newcomer may not expect. */
function adviceFor({ place, reason }: IoError): string {
  const isRefusedByShell = reason.startsWith('the shell');
  if (!isRefusedByShell) return '';
  if (/^\S+\.py$/.test(place)) return `; did you mean "python3 ${place}", with the quotes?`;
  const level = findMeantWord(place, LEVELS);
  return level ? `; did you mean "${level}"?` : '';
}
