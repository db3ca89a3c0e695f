import type { Clue } from '../game/marks.js';
import { ok, refuse, type Result } from '../result.js';
import { toCode } from './notation.js';
import type { Code, ReplyTable } from './solver/reply-table.js';

/** The secrets that would have given this bet these marks. */
export function narrow(table: ReplyTable, secrets: readonly Code[], clue: Clue): Code[] {
  const { beccati, quasiBeccati } = clue;
  if (![beccati, quasiBeccati].every((count) => Number.isInteger(count) && count >= 0)) return [];
  const row = table.row(toCode(clue.sequence));
  const reply = table.replyOf(beccati, quasiBeccati);
  return secrets.filter((secret) => row[secret] === reply);
}

const fitting = (table: ReplyTable, clues: readonly Clue[]): Code[] =>
  clues.reduce((secrets, clue) => narrow(table, secrets, clue), table.everyCode());

/** A clue, with the number of its bet. */
export type NumberedClue = Clue & { readonly number: number };

/** The earlier clues that the last one conflicts with, leaving out those that play no part. */
const conflicting = (table: ReplyTable, earlier: NumberedClue[], last: Clue): NumberedClue[] =>
  earlier.reduceRight((needed, clue) => {
    const others = needed.filter((other) => other !== clue);
    return fitting(table, [...others, last]).length === 0 ? others : needed;
  }, earlier);

function whyNothingFits(
  table: ReplyTable,
  earlier: NumberedClue[],
  last: NumberedClue,
): Result<never> {
  const name = ({ number, sequence }: NumberedClue): string => `bet ${number} (${sequence})`;
  const marks = `${last.beccati} OK and ${last.quasiBeccati} QUASI`;
  const others = conflicting(table, earlier, last).map(name).join(' and ');
  if (others === '')
    return refuse('impossible-reply', `${name(last)} cannot get ${marks} from any secret`);
  const message = `${name(last)} cannot get ${marks} after what was replied to ${others}`;
  return refuse('contradictory-replies', `${message}: these replies cannot all be true`);
}

/** The secrets that fit every clue, or which bet leaves none. */
export function possibleSecrets(table: ReplyTable, clues: readonly Clue[]): Result<Code[]> {
  let secrets = table.everyCode();
  // Only a clue that ruled something out can be part of a conflict, and few ever do.
  const telling: NumberedClue[] = [];
  for (const [index, clue] of clues.entries()) {
    const left = narrow(table, secrets, clue);
    if (left.length === secrets.length) continue;
    const numbered = { ...clue, number: index + 1 };
    if (left.length === 0) return whyNothingFits(table, telling, numbered);
    telling.push(numbered);
    secrets = left;
  }
  return ok(secrets);
}
