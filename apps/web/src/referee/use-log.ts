import { replayMatch, type MatchReplay } from '@arbitro/domain-uno';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { lastLog, saveLog, type Log } from './saved-logs.js';

/** The page keeps every position of a game; the command line has no such limit. */
export const MAX_LENGTH = 2_000_000;
export const TOO_LONG =
  'This log is over 2 MB, too long for the page. The "uno" command takes any length.';

/** A longer log is refereed at a pause in the typing, instead of at every key. */
const INSTANT_LENGTH = 20_000;
const PAUSE_MS = 200;

interface Editing {
  readonly log: Log;
  readonly isSaved: boolean;
  /** None if the log is empty or too long. */
  readonly replay: MatchReplay | undefined;
  setLog(log: Log): void;
}

export function useLog(): Editing {
  const [log, setLog] = useState(lastLog);
  const [isSaved, setIsSaved] = useState(true);
  const [settled, setSettled] = useState(log);
  const isShort = log.text.length < INSTANT_LENGTH;
  useLayoutEffect(() => setIsSaved(saveLog(log)), [log]);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(log), isShort ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [log]);

  const { text, rules, without } = isShort || log.text === settled.text ? log : settled;
  const replay = useMemo(
    () =>
      text.trim() === '' || text.length > MAX_LENGTH
        ? undefined
        : replayMatch(text, { rules, without }),
    [text, rules, without],
  );
  return { log, setLog, isSaved, replay };
}
