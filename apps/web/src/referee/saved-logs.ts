// A log that the user wrote can always be had back: from another tab too, or after closing this one.
import { RULE_NAMES, type RuleSet } from '@arbitro/domain-uno';
import { randomId } from '../random-id.js';
import { storedValue } from '../storage.js';
import { EXAMPLE } from './example.js';

export interface Log {
  readonly id: string;
  /** Names its downloads. */
  readonly name: string;
  readonly text: string;
  readonly rules: RuleSet;
  /** Rules that the log names itself, and the user has switched off. */
  readonly without?: RuleSet;
  /** For a log as it was before a large cut: that log's id. */
  readonly copyOf?: string;
  /** An example is not kept, and a file only while it is small: both can be had again. */
  readonly origin: 'made' | 'opened' | 'written';
}

const KEPT = { written: 30, opened: 5, copy: 30 };
const SMALL_FILE_LENGTH = 50_000;
/** Browsers keep about 5 million characters, and copies must leave room for seats and games. */
const ROOM_FOR_COPIES = 4_000_000;

/** Release 1.0.0 kept the text and the rules alone. */
const tidy = ({ text, rules, ...rest }: Partial<Log>): Log => ({
  id: randomId(),
  name: 'game',
  origin: text === EXAMPLE ? 'made' : 'written',
  ...rest,
  text: String(text),
  rules: RULE_NAMES.filter((rule) => rules!.includes(rule)),
});

const inThisTab = storedValue<Log | undefined>({
  key: 'arbitro.uno.1',
  fallback: undefined,
  validate: (log) => tidy(log!),
  storage: 'sessionStorage',
});
const saved = storedValue<Log[]>({
  key: 'arbitro.logs.1',
  fallback: [],
  validate: (logs) => logs.map(tidy),
});

export const newLog = (text: string, name: string, origin: Log['origin'], rules: RuleSet): Log => ({
  id: randomId(),
  name,
  text,
  rules,
  origin,
});

/** The latest first. */
export const savedLogs = saved.get;

export const lastLog = (): Log =>
  inThisTab.get() ?? savedLogs()[0] ?? newLog(EXAMPLE, 'example', 'made', []);

const isMuchGone = (before: string, after: string): boolean =>
  before.length - after.length >= 80 ||
  before.split('\n', 50).filter((line) => !after.includes(line)).length > 2;

/** A log keeps two copies at most: from before its latest cut, and the longest from before that. */
function withCopy(before: Log, logs: Log[]): Log[] {
  const [longest] = logs
    .filter(({ copyOf, text }) => copyOf === before.id && text.length > before.text.length)
    .sort((a, b) => b.text.length - a.text.length);
  const rest = logs.filter((each) => each.copyOf !== before.id || each === longest);
  return [{ ...before, id: randomId(), copyOf: before.id }, ...rest];
}

/** Copies are counted apart and give way first, so that they never push a log out. */
function withinLimits(logs: Log[]): Log[] {
  const room: Record<string, number> = { ...KEPT };
  const counted = logs.filter(({ copyOf, origin }) => room[copyOf ? 'copy' : origin]!-- > 0);
  let spare = counted.reduce(
    (left, { copyOf, text }) => left - (copyOf ? 0 : text.length),
    ROOM_FOR_COPIES,
  );
  const fitting = counted
    .filter(({ copyOf }) => copyOf)
    .sort((a, b) => b.text.length - a.text.length)
    .filter(({ text }) => text.length <= spare && (spare -= text.length) >= 0);
  return counted.filter((each) => !each.copyOf || fitting.includes(each));
}

/** False if the browser would not keep it. */
export function saveLog(log: Log): boolean {
  inThisTab.set(log);
  const isKept =
    log.origin === 'written' || (log.origin === 'opened' && log.text.length < SMALL_FILE_LENGTH);
  if (!isKept || log.text.trim() === '') return true;
  const all = savedLogs();
  const before = all.find(({ id }) => id === log.id);
  const others = all.filter((each) => each !== before && each.text !== log.text);
  const isCut = before && isMuchGone(before.text, log.text);
  const logs = withinLimits([log, ...(isCut ? withCopy(before, others) : others)]);
  return saved.set(logs) || saved.set(logs.filter(({ copyOf }) => !copyOf));
}

export const deleteLog = ({ id }: Log): void =>
  void saved.set(savedLogs().filter((each) => each.id !== id));

/** The log that takes another's place. Only rules that were chosen for an empty editor pass on. */
export const nextLog = (last: Log, text: string, name: string, origin: Log['origin']): Log =>
  newLog(text, name, origin, last.text.trim() === '' ? last.rules : []);

export interface Edit {
  readonly text: string;
  /** Nothing of the old text is left. */
  readonly isWhole: boolean;
  readonly isUndo: boolean;
}

/** The log after an edit. It is saved apart if another tab has changed it. */
export function edited(log: Log, { text, isWhole, isUndo }: Edit): Log {
  const all = savedLogs();
  const undone = isUndo && all.find((each) => each.text === text && !each.copyOf);
  if (undone) return undone;
  if (isWhole || text.trim() === '') return nextLog(log, text, 'game', 'written');
  const isOurs = all.every((each) => each.id !== log.id || each.text === log.text);
  return { ...log, id: isOurs ? log.id : randomId(), copyOf: undefined, text, origin: 'written' };
}

/** Makes a log the one that the referee's screen opens with. */
export function showLog(text: string, name: string): void {
  saveLog(lastLog());
  saveLog(newLog(text, name, 'opened', []));
}
