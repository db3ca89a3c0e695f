import { MemoryLogReader, MemoryOutputSink } from '@arbitro/adapters/memory';
import { decodeText } from '@arbitro/adapters/text';
import { refereeLog, replayMatch } from '@arbitro/domain-uno';
import type { Log } from './saved-logs.js';
import { MAX_LENGTH, TOO_LONG } from './use-log.js';

/** A file's text. Throws an Error whose message is for the user. */
export async function readLogFile(file: File): Promise<string> {
  if (file.size > MAX_LENGTH) throw new Error(TOO_LONG);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Is it a folder?`);
  });
  const text = decodeText(new Uint8Array(bytes));
  // Only a NUL makes a file binary, so other files need not be refereed twice.
  const error = text.includes('\0') ? replayMatch(text).error : null;
  if (error?.code === 'binary-file')
    throw new Error(`${file.name}, line ${error.line}: ${error.message}.`);
  // A text area holds only LF, and the lines here must be the lines there.
  return text.replace(/\r\n?/g, '\n');
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadTranscript({ name, text, rules, without }: Log): Promise<void> {
  const transcript = new MemoryOutputSink();
  const error = await refereeLog(new MemoryLogReader(text), transcript, { rules, without });
  if (!error) return download(`${name}.out`, transcript.text);
  const warning = `# reading stopped at line ${error.line}: ${error.message}\n`;
  download(`${name}-cut-at-line-${error.line}.out`, transcript.text + warning);
}
