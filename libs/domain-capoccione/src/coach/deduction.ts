// Works out which secrets fit the clues, and explains the conflict when none does.
import type { Clue } from '../game/marks.js';
import { ok, refuse, type Result } from '../result.js';
import { toCode } from './codes.js';
import type { Code, ReplyTable } from './solver/reply-table.js';

/** A clue with the number of its bet, counted from 1. */
export type NumberedClue = Clue & { readonly number: number };

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

/** Keeps the secrets that would have given the clue's bet the clue's marks. */
export function filterByClue(table: ReplyTable, secrets: readonly Code[], clue: Clue): Code[] {
  const { beccati, quasiBeccati } = clue;
  if (!isCount(beccati) || !isCount(quasiBeccati)) return [];
  const row = table.row(toCode(clue.sequence));
  const reply = table.replyNumber(beccati, quasiBeccati);
  return secrets.filter((secret) => row[secret] === reply);
}

/** The secrets that fit every clue. If none does, the refusal names the bets that conflict. */
export function possibleSecrets(table: ReplyTable, clues: readonly Clue[]): Result<Code[]> {
  let secrets = table.everyCode();
  // Only a clue that ruled out some secret can be part of a conflict. Even a long game has few.
  const informativeClues: NumberedClue[] = [];
  for (const [index, clue] of clues.entries()) {
    const remaining = filterByClue(table, secrets, clue);
    if (remaining.length === secrets.length) continue;
    const numbered = { ...clue, number: index + 1 };
    if (remaining.length === 0) return explainConflict(table, informativeClues, numbered);
    informativeClues.push(numbered);
    secrets = remaining;
  }
  return ok(secrets);
}

function explainConflict(
  table: ReplyTable,
  earlier: readonly NumberedClue[],
  last: NumberedClue,
): Result<never> {
  const nameOf = ({ number, sequence }: NumberedClue): string => `bet ${number} (${sequence})`;
  const problem = `${nameOf(last)} cannot get ${last.beccati} OK and ${last.quasiBeccati} QUASI`;
  const conflicting = conflictingClues(table, earlier, last);
  if (conflicting.length === 0) return refuse('impossible-reply', `${problem} from any secret`);
  const names = conflicting.map(nameOf).join(' and ');
  return refuse(
    'contradictory-replies',
    `${problem} after what was replied to ${names}: these replies cannot all be true`,
  );
}

/**
 * The earlier clues that the last one conflicts with. A clue is dropped if the conflict remains.
 */
function conflictingClues(
  table: ReplyTable,
  earlier: readonly NumberedClue[],
  last: Clue,
): readonly NumberedClue[] {
  let needed = earlier;
  for (const clue of earlier.toReversed()) {
    const withoutClue = needed.filter((other) => other !== clue);
    if (isContradictory(table, [...withoutClue, last])) needed = withoutClue;
  }
  return needed;
}

function isContradictory(table: ReplyTable, clues: readonly Clue[]): boolean {
  let secrets = table.everyCode();
  for (const clue of clues) secrets = filterByClue(table, secrets, clue);
  return secrets.length === 0;
}
