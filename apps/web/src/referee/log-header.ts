// Reads and rewrites the header of a log: the lines above its opening card. The header is useful
// even when the opening card is missing or refused, and the replay then has no steps.
import { chooseRules, replayMatch } from '@arbitro/domain-uno';
import type { MatchReplay, MatchStep, RuleSet } from '@arbitro/domain-uno';
import { MAX_LOG_LENGTH, type Log } from './log.js';

/** Every rule accepts a number card as the opening card. */
const ANY_OPENING_CARD = '7 red';
const STARTS_WITH_RULES = /^[\s,;"]*rules?:?[\s,;"]/i;

/** A header of 100 players fits in this many lines, with room for comments. */
const LINES_READ_FOR_NAME = 200;
const MAX_PLAYERS_IN_NAME = 4;
const NAME_WITHOUT_PLAYERS = 'game';

function headerLinesOf(text: string, replay: MatchReplay): string[] {
  const { steps, error } = replay;
  if (error?.code === 'missing-opening') return text.trimEnd().split('\n');
  return text.split('\n', (steps[0]?.line ?? error!.line) - 1);
}

/** Returns the table that these lines set up, or undefined if they are not a whole header. */
function tableAfter(headerLines: readonly string[]): MatchStep['table'] | undefined {
  return replayMatch([...headerLines, ANY_OPENING_CARD].join('\n')).steps[0]?.table;
}

/** Returns the rules on the log's own `rules` line. */
export const declaredRulesOf = (text: string, replay: MatchReplay): RuleSet =>
  tableAfter(headerLinesOf(text, replay))?.rules ?? [];

/** Returns the log's own rules, changed by the user's switches. */
export const rulesInForce = ({ rules, without }: Log, declaredRules: RuleSet): RuleSet =>
  chooseRules({ rule: [...rules, ...declaredRules], without });

/** If reading stopped at the log's `rules` line, this returns the names on that line. */
export function namesOnUnreadableRulesLine(text: string, { error }: MatchReplay): string[] {
  if (error?.code !== 'bad-setting') return [];
  const line = text.split('\n', error.line).at(-1)!;
  if (!STARTS_WITH_RULES.test(line)) return [];
  const [beforeComment = ''] = line.toLowerCase().split('#');
  return beforeComment.match(/[^\s,;"]+/g)!.slice(1);
}

/** Returns the log's text with a `rules` line that names the rules in force, if it needs one. */
export function textWithRulesInForce(log: Log): string {
  const header = headerLinesOf(log.text, replayMatch(log.text.slice(0, MAX_LOG_LENGTH)));
  const declaredRules = tableAfter(header)?.rules;
  if (!declaredRules) return log.text;
  const rules = rulesInForce(log, declaredRules);
  if (rules.join() === declaredRules.join()) return log.text;

  const lines = log.text.split('\n');
  const rulesLine = `rules ${rules.join(' ') || 'kata'}`;
  // A title or a name can also start with "rules". The real line has a whole header above it.
  const oldIndex = header.findIndex(
    (line, index) => STARTS_WITH_RULES.test(line) && tableAfter(header.slice(0, index)),
  );
  if (oldIndex < 0) return lines.toSpliced(header.length, 0, rulesLine).join('\n');
  return lines.with(oldIndex, `${rulesLine} # was: ${lines[oldIndex]}`).join('\n');
}

/** A log that has no name of its own is named after its first players, such as "Alice-Bob". */
export function nameOf({ name, text }: Log): string {
  if (name.trim() !== '') return name.trim();
  const start = text.split('\n', LINES_READ_FOR_NAME).join('\n');
  const players = tableAfter(headerLinesOf(start, replayMatch(start)))?.players;
  return players?.slice(0, MAX_PLAYERS_IN_NAME).join('-') ?? NAME_WITHOUT_PLAYERS;
}
