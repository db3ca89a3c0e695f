import { MemoryLogReader, MemoryOutputSink } from '@arbitro/adapters/memory';
import { decodeText } from '@arbitro/adapters/text';
import { refereeLog, replayMatch } from '@arbitro/domain-uno';
import { nameOf, textWithRulesInForce } from './log-header.js';
import { LOG_TOO_LONG, MAX_LOG_LENGTH, type Log } from './log.js';

/** The browser needs a download's URL until it has started to save the file. */
const DOWNLOAD_URL_LIFETIME_MS = 60_000;

export const nameWithoutExtension = ({ name }: File): string => name.replace(/(.)\.[^.]*$/, '$1');

/** Reads a file's text. If it cannot, it throws an Error whose message is for the user. */
export async function readLogFile(file: File): Promise<string> {
  if (file.size > MAX_LOG_LENGTH) throw new Error(LOG_TOO_LONG);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Is it a folder?`);
  });
  const text = decodeText(new Uint8Array(bytes));
  // Only a file with a NUL character can be binary, so no other file is replayed to find out.
  const error = text.includes('\0') ? replayMatch(text).error : null;
  if (error?.code === 'binary-file')
    throw new Error(`${file.name}, line ${error.line}: ${error.message}.`);
  // A text area turns every line ending into LF, and the log must have the same lines as it shows.
  return text.replace(/\r\n?/g, '\n');
}

function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_URL_LIFETIME_MS);
}

/** The file names the rules that the user has chosen, so it gets the same verdicts anywhere. */
export function downloadLog(log: Log): void {
  download(`${nameOf(log)}.uno`, textWithRulesInForce(log));
}

export async function downloadTranscript(log: Log): Promise<void> {
  const { text, rules, without } = log;
  const name = nameOf(log);
  const transcript = new MemoryOutputSink();
  const error = await refereeLog(new MemoryLogReader(text), transcript, { rules, without });
  if (!error) return download(`${name}.out`, transcript.text);
  const warning = `# reading stopped at line ${error.line}: ${error.message}\n`;
  download(`${name}-cut-at-line-${error.line}.out`, transcript.text + warning);
}
