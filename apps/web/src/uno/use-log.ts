import { replayLog, RULE_NAMES, type Replay, type RuleSet } from '@arbitro/domain-uno';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { EXAMPLE } from './example.js';

export interface Log {
  readonly text: string;
  readonly rules: RuleSet;
}

/** The page keeps every position of a game; the command line has no such limit. */
export const MAX_LENGTH = 2_000_000;
export const TOO_LONG =
  'This log is over 2 MB, too long for the page. The "uno" command takes any length.';

/** A longer log is refereed at a pause in the typing, instead of at every key. */
const INSTANT_LENGTH = 20_000;
const PAUSE_MS = 200;
const STORAGE_KEY = 'arbitro.uno.1';

function stored(): Log {
  try {
    const { text, rules } = JSON.parse(sessionStorage.getItem(STORAGE_KEY)!) as Log;
    return { text: String(text), rules: RULE_NAMES.filter((rule) => rules.includes(rule)) };
  } catch {
    return { text: EXAMPLE, rules: [] };
  }
}

function store(log: Log): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(log));
  } catch {
    // Storage may be full or forbidden. The log then lasts until the next reload.
  }
}

/** The log being edited, which outlives a reload, and its replay; none if it is empty or too long. */
export function useLog(): { log: Log; setLog(log: Log): void; replay: Replay | undefined } {
  const [log, setLog] = useState(stored);
  const [settled, setSettled] = useState(log);
  const isShort = log.text.length < INSTANT_LENGTH;
  useEffect(() => {
    store(log);
    const timer = setTimeout(() => setSettled(log), isShort ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [log]);

  const { text, rules } = isShort ? log : settled;
  const replay = useMemo(
    () => (text.trim() === '' || text.length > MAX_LENGTH ? undefined : replayLog(text, rules)),
    [text, rules],
  );
  return { log, setLog, replay };
}
