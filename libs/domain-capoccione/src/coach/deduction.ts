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

/** The earlier bets that the last one conflicts with, leaving out those that play no part. */
function conflicting(table: ReplyTable, clues: readonly Clue[]): number[] {
  let needed = [...clues.keys()];
  for (let i = clues.length - 2; i >= 0; i--) {
    const others = needed.filter((index) => index !== i);
    if (
      fitting(
        table,
        others.map((index) => clues[index]!),
      ).length === 0
    )
      needed = others;
  }
  return needed.slice(0, -1);
}

function whyNothingFits(table: ReplyTable, clues: readonly Clue[]): Result<never> {
  const name = (index: number): string => `bet ${index + 1} (${clues[index]!.sequence})`;
  const last = clues.length - 1;
  const marks = `${clues[last]!.beccati} OK and ${clues[last]!.quasiBeccati} QUASI`;
  const others = conflicting(table, clues).map(name).join(' and ');
  if (others === '')
    return refuse('impossible-reply', `${name(last)} cannot get ${marks} from any secret`);
  const message = `${name(last)} cannot get ${marks} after what was replied to ${others}`;
  return refuse('contradictory-replies', `${message}: these replies cannot all be true`);
}

/** The secrets that fit every clue, or which bet leaves none. */
export function possibleSecrets(table: ReplyTable, clues: readonly Clue[]): Result<Code[]> {
  let secrets = table.everyCode();
  for (const [index, clue] of clues.entries()) {
    secrets = narrow(table, secrets, clue);
    if (secrets.length === 0) return whyNothingFits(table, clues.slice(0, index + 1));
  }
  return ok(secrets);
}
