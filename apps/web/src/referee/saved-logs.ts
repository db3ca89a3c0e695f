// A log that the user wrote can always be had back: from another tab too, or after closing this one.
import { RULE_NAMES, type RuleSet } from '@arbitro/domain-uno';
import { newKey } from '../server.js';
import { kept } from '../storage.js';
import { EXAMPLE } from './example.js';

export interface Log {
  readonly id: string;
  /** Names its downloads. */
  readonly name: string;
  readonly text: string;
  readonly rules: RuleSet;
  /** An example is not kept, and a file only while it is small: both can be had again. */
  readonly origin: 'made' | 'opened' | 'written';
}

const KEPT = { written: 30, opened: 5 };
const SMALL_FILE_LENGTH = 50_000;

/** Release 1.0.0 kept the text and the rules alone. */
const tidy = ({ text, rules, ...rest }: Partial<Log>): Log => ({
  id: newKey(),
  name: 'game',
  origin: text === EXAMPLE ? 'made' : 'written',
  ...rest,
  text: String(text),
  rules: RULE_NAMES.filter((rule) => rules!.includes(rule)),
});

const inThisTab = kept<Log | undefined>(
  'arbitro.uno.1',
  undefined,
  (log) => tidy(log!),
  'sessionStorage',
);
const saved = kept<Log[]>('arbitro.logs.1', [], (logs) => logs.map(tidy));

export const newLog = (text: string, name: string, origin: Log['origin'], rules: RuleSet): Log => ({
  id: newKey(),
  name,
  text,
  rules,
  origin,
});

/** The latest first. */
export const savedLogs = saved.get;

export const lastLog = (): Log =>
  inThisTab.get() ?? savedLogs()[0] ?? newLog(EXAMPLE, 'example', 'made', []);

/** False if the browser would not keep it. */
export function saveLog(log: Log): boolean {
  inThisTab.set(log);
  const isKept =
    log.origin === 'written' || (log.origin === 'opened' && log.text.length < SMALL_FILE_LENGTH);
  if (!isKept || log.text.trim() === '') return true;
  const others = savedLogs().filter(({ id, text }) => id !== log.id && text !== log.text);
  const room: Record<string, number> = { ...KEPT };
  return saved.set([log, ...others].filter(({ origin }) => room[origin]!-- > 0));
}

/** The log after an edit. It is a new one if much of the old is gone, or another tab has changed that. */
export function edited(log: Log, text: string): Log {
  const isOurs = savedLogs().every((each) => each.id !== log.id || each.text === log.text);
  const lost = log.text.split('\n', 50).filter((line) => !text.includes(line)).length;
  const isSame = isOurs && lost <= 2 && log.text.length - text.length < 80;
  return { ...log, id: isSame ? log.id : newKey(), text, origin: 'written' };
}

/** Makes a log the one that the referee's screen opens with. */
export function showLog(text: string, name: string): void {
  saveLog(lastLog());
  saveLog(newLog(text, name, 'opened', []));
}
