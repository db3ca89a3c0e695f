import { MemoryLogReader, MemoryOutputSink } from '@arbitro/adapters/memory';
import { decodeText } from '@arbitro/adapters/text';
import { refereeLog, replayLog, simulateGame } from '@arbitro/domain-uno';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Notice } from '../notice.js';
import { EXAMPLE } from './example.js';
import { MAX_LENGTH, TOO_LONG, type Log } from './use-log.js';

async function downloadTranscript({ text, rules }: Log): Promise<void> {
  const transcript = new MemoryOutputSink();
  await refereeLog(new MemoryLogReader(text), transcript, { rules });
  const href = URL.createObjectURL(
    new Blob([transcript.text], { type: 'text/plain;charset=utf-8' }),
  );
  Object.assign(document.createElement('a'), { href, download: 'transcript.out' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  log: Log;
  onLoad(text: string): void;
  children: ComponentChildren;
}

/** The ways to get a log in and its transcript out, around the editor. */
export function LogPanel({ log, onLoad, children }: Props): VNode {
  const [error, setError] = useState('');
  const [replaced, setReplaced] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  function load(text: string): void {
    setError('');
    setReplaced(log.text);
    onLoad(text);
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_LENGTH) return setError(TOO_LONG);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return setError(`${file.name} could not be read. Is it a folder?`);
    const text = decodeText(new Uint8Array(bytes));
    // Only a NUL makes a file binary, so other files need not be refereed twice.
    const error = text.includes('\0') ? replayLog(text).error : null;
    if (error?.code === 'binary-file')
      return setError(`${file.name}, line ${error.line}: ${error.message}.`);
    // A text area holds only LF, and the lines here must be the lines there.
    load(text.replace(/\r\n?/g, '\n'));
  }

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  }

  return (
    <section class="panel log" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <h2>The log</h2>
      <p class="muted">Type it, paste it, or drop a file here.</p>
      <div class="actions">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <button type="button" onClick={() => load(EXAMPLE)}>
          Example
        </button>
        <button
          type="button"
          onClick={() =>
            load(simulateGame({ random: Math.random, rules: log.rules, mistakes: 0.04 }).log)
          }
        >
          Simulate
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
      <Notice text={log.text.length > MAX_LENGTH ? TOO_LONG : error} />
      {children}
      <div class="actions">
        <button
          type="button"
          disabled={log.text.trim() === ''}
          onClick={() => downloadTranscript(log)}
        >
          Download the transcript
        </button>
        <button type="button" onClick={() => load('')}>
          Clear
        </button>
        {replaced && (
          <button type="button" onClick={() => load(replaced)}>
            Previous log
          </button>
        )}
      </div>
    </section>
  );
}
