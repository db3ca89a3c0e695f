import { replayMatch, type MatchReplay } from '@arbitro/domain-uno';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { randomId } from '../random-id.js';
import { isBlank, MAX_LOG_LENGTH, type Log } from './log.js';
import { initialLog, saveLog, wasChangedInAnotherTab } from './saved-logs.js';

/** A shorter log is replayed at every key. A longer one is replayed when the typing pauses. */
const LONG_LOG_LENGTH = 20_000;
const DEBOUNCE_MS = 200;

interface LogState {
  readonly log: Log;
  /** False if the browser refused to store the log. */
  readonly isSaved: boolean;
  /** It is undefined if the log is empty or too long. */
  readonly replay: MatchReplay | undefined;
  setLog(log: Log): void;
}

/** Holds back changes to the text of a long log. A change of rules alone passes at once. */
function useDebouncedLog(log: Log): Log {
  const [debounced, setDebounced] = useState(log);
  const isLong = log.text.length >= LONG_LOG_LENGTH;
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(log), isLong ? DEBOUNCE_MS : 0);
    return () => clearTimeout(timer);
  }, [log]);
  return isLong && log.text !== debounced.text ? debounced : log;
}

/** Holds the log that is in the editor. It saves the log and replays it after each change. */
export function useLog(): LogState {
  const [log, setCurrentLog] = useState(initialLog);
  const [isSaved, setIsSaved] = useState(true);
  useLayoutEffect(() => setIsSaved(saveLog(log)), [log]);

  function setLog(next: Log): void {
    // With a new id, this tab's version is saved beside the other tab's, and not over it.
    const wouldOverwrite = next.id === log.id && wasChangedInAnotherTab(log);
    setCurrentLog(wouldOverwrite ? { ...next, id: randomId() } : next);
  }

  const { text, rules, without } = useDebouncedLog(log);
  const replay = useMemo(() => {
    if (isBlank(text) || text.length > MAX_LOG_LENGTH) return undefined;
    return replayMatch(text, { rules, without });
  }, [text, rules, without]);
  return { log, setLog, isSaved, replay };
}
