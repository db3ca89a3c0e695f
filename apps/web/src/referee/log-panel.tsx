import { simulateGame, simulateMatch, type RuleSet } from '@arbitro/domain-uno';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { EarlierLogs } from './earlier-logs.js';
import { EXAMPLE_TEXT } from './example.js';
import { replaceLog } from './log-edits.js';
import { downloadLog, downloadTranscript, nameWithoutExtension, readLogFile } from './log-files.js';
import { nameOf } from './log-header.js';
import { createLog, isBlank, NO_NAME, type Log } from './log.js';
import { LOG_TOO_LONG, MAX_LOG_LENGTH } from './log.js';
import { latestVersionOf, savedLogs } from './saved-logs.js';
import { useFileDrop } from './use-file-drop.js';

const LOG_NOT_SAVED =
  'This browser will not keep the log. Download it before you close the tab, or delete earlier logs.';

const MAX_NAME_LENGTH = 60;
const SIMULATED_MISTAKE_RATE = 0.04;

function simulateLogText(rules: RuleSet): string {
  try {
    return simulateGame({ random: Math.random, rules, mistakes: SIMULATED_MISTAKE_RATE }).log;
  } catch {
    // `simulateGame` refuses the rules that need a dealer with real cards.
    return simulateMatch({ random: Math.random, rules, points: 1 }).log;
  }
}

interface Props {
  log: Log;
  isSaved: boolean;
  /** False if the log needs rules that only the server has. */
  canJudge: boolean;
  onLoad(log: Log): void;
  onDelete(log: Log): void;
  onRename(name: string): void;
  /** The editor. */
  children: ComponentChildren;
}

/** The panel around the editor, with the buttons that open, make and download logs. */
export function LogPanel(props: Props): VNode {
  const { log, isSaved, canJudge, onLoad, onDelete, onRename, children } = props;
  const [fileError, setFileError] = useState<{ message: string; forLog: Log }>();
  const filePicker = useRef<HTMLInputElement>(null);
  const earlierLogs = savedLogs().filter(({ id, text }) => id !== log.id && text !== log.text);
  const [previousLog] = earlierLogs;
  const isEmpty = isBlank(log.text);

  function makeLog(name: string, text: string, rules: RuleSet = []): void {
    onLoad(createLog({ name, text, rules, origin: 'made' }));
  }
  // The list on the screen may be older than a change in another tab.
  const loadEarlier = (earlier: Log): void => onLoad(latestVersionOf(earlier));
  const simulate = (): void => makeLog('simulated', simulateLogText(log.rules), log.rules);

  async function openFile(file: File): Promise<void> {
    try {
      const text = await readLogFile(file);
      const name = nameWithoutExtension(file);
      onLoad(replaceLog(log, { name, text, origin: 'opened' }));
    } catch (error) {
      setFileError({ message: (error as Error).message, forLog: log });
    }
  }
  async function openPickedFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await openFile(file);
    // Without this, picking the same file again would fire no event.
    input.value = '';
  }
  useFileDrop(openFile);

  function errorText(): string {
    if (fileError?.forLog === log) return fileError.message;
    if (log.text.length > MAX_LOG_LENGTH) return LOG_TOO_LONG;
    return isSaved ? '' : LOG_NOT_SAVED;
  }

  return (
    <section class="panel log">
      <h2>The log</h2>
      <p class="muted">Type it, paste it, or drop a file here.</p>
      <div class="actions">
        <button type="button" onClick={() => filePicker.current?.click()}>
          Open a file
        </button>
        <button type="button" onClick={() => makeLog('example', EXAMPLE_TEXT)}>
          Example
        </button>
        <button type="button" onClick={simulate}>
          Simulate
        </button>
        <button type="button" onClick={() => makeLog(NO_NAME, '')}>
          Clear
        </button>
      </div>
      <input
        ref={filePicker}
        type="file"
        hidden
        onChange={(event) => openPickedFile(event.currentTarget)}
      />
      <ErrorNotice text={errorText()} />
      {children}
      <label class="field log-name">
        Name
        <input
          type="text"
          value={log.name}
          placeholder={nameOf(log)}
          maxLength={MAX_NAME_LENGTH}
          onInput={(event) => onRename(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <button
          type="button"
          disabled={isEmpty || !canJudge}
          onClick={() => downloadTranscript(log)}
        >
          Download the transcript
        </button>
        <button type="button" disabled={isEmpty} onClick={() => downloadLog(log)}>
          Download the log
        </button>
        {previousLog && (
          <button type="button" onClick={() => loadEarlier(previousLog)}>
            Previous log
          </button>
        )}
      </div>
      {previousLog && <EarlierLogs logs={earlierLogs} onLoad={loadEarlier} onDelete={onDelete} />}
    </section>
  );
}
