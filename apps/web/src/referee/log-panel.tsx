import { simulateGame, simulateMatch, type RuleSet } from '@arbitro/domain-uno';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { EarlierLogs } from './earlier-logs.js';
import { EXAMPLE } from './example.js';
import { download, downloadTranscript, readLogFile } from './files.js';
import { newLog, nextLog, savedLogs, type Log } from './saved-logs.js';
import { MAX_LENGTH, TOO_LONG } from './use-log.js';

const NOT_SAVED =
  'This browser will not keep the log. Download it before you close the tab, or delete earlier logs.';

function simulated(rules: RuleSet): string {
  try {
    return simulateGame({ random: Math.random, rules, mistakes: 0.04 }).log;
  } catch {
    // Some rules need the dealer.
    return simulateMatch({ random: Math.random, rules, points: 1 }).log;
  }
}

interface Props {
  log: Log;
  isSaved: boolean;
  onLoad(log: Log): void;
  onDelete(log: Log): void;
  children: ComponentChildren;
}

/** The ways to get a log in and out, around the editor. */
export function LogPanel({ log, isSaved, onLoad, onDelete, children }: Props): VNode {
  const [refused, setRefused] = useState<{ message: string; beside: Log }>();
  const picker = useRef<HTMLInputElement>(null);
  const earlier = savedLogs().filter(({ id, text }) => id !== log.id && text !== log.text);
  const make = (text: string, name: string, rules: RuleSet = []): void =>
    onLoad(newLog(text, name, 'made', rules));
  const open = async (file: File | undefined): Promise<void> =>
    file &&
    readLogFile(file).then(
      (text) => onLoad(nextLog(log, text, file.name.replace(/(.)\.[^.]*$/, '$1'), 'opened')),
      ({ message }: Error) => setRefused({ message, beside: log }),
    );

  // A file may be dropped anywhere: the browser would otherwise leave the page for it.
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
      if (event.type === 'drop') void open(event.dataTransfer?.files[0]);
    }
    const events = ['dragover', 'drop'] as const;
    for (const name of events) addEventListener(name, onDrag);
    return () => events.forEach((name) => removeEventListener(name, onDrag));
  });

  const problem = log.text.length > MAX_LENGTH ? TOO_LONG : isSaved ? '' : NOT_SAVED;
  const isEmpty = log.text.trim() === '';
  return (
    <section class="panel log">
      <h2>The log</h2>
      <p class="muted">Type it, paste it, or drop a file here.</p>
      <div class="actions">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <button type="button" onClick={() => make(EXAMPLE, 'example')}>
          Example
        </button>
        <button type="button" onClick={() => make(simulated(log.rules), 'simulated', log.rules)}>
          Simulate
        </button>
        <button type="button" onClick={() => make('', 'game')}>
          Clear
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) =>
          open(input.files?.[0]).then(() => (input.value = ''))
        }
      />
      <ErrorNotice text={refused?.beside === log ? refused.message : problem} />
      {children}
      <div class="actions">
        <button type="button" disabled={isEmpty} onClick={() => downloadTranscript(log)}>
          Download the transcript
        </button>
        <button
          type="button"
          disabled={isEmpty}
          onClick={() => download(`${log.name}.uno`, log.text)}
        >
          Download the log
        </button>
        {earlier[0] && (
          <button type="button" onClick={() => onLoad(earlier[0]!)}>
            Previous log
          </button>
        )}
      </div>
      {earlier.length > 0 && <EarlierLogs logs={earlier} onLoad={onLoad} onDelete={onDelete} />}
    </section>
  );
}
