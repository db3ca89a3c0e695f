import { STOP_SIGNALS } from './signals.js';

/** Lines that a person types, with editing and history. The prompt goes to standard error. */
export interface LineEditor {
  /** Undefined once they leave, with Ctrl-D or Ctrl-C, or the terminal closes. */
  read(prompt: string): Promise<string | undefined>;
  close(): void;
}

export async function openLineEditor(): Promise<LineEditor> {
  const { createInterface } = await import('node:readline');
  const editor = createInterface({ input: process.stdin, output: process.stderr });
  const lines = editor[Symbol.asyncIterator]();
  let isOpen = true;
  const close = (): void => editor.close();
  editor.on('SIGINT', close).on('close', () => (isOpen = false));
  for (const signal of STOP_SIGNALS) process.once(signal, close);
  return {
    async read(prompt) {
      editor.setPrompt(prompt);
      if (isOpen) editor.prompt();
      // A terminal that has gone is an error to read from.
      return lines.next().then(
        ({ value }) => value as string | undefined,
        () => undefined,
      );
    },
    close,
  };
}
