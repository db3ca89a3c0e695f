import { STOP_SIGNALS } from './signals.js';

/**
 * Reads the lines that a person types, with editing and history. The prompt goes to standard error.
 */
export interface LineEditor {
  /** Returns undefined once the person presses Ctrl-D or Ctrl-C, or the terminal closes. */
  read(prompt: string): Promise<string | undefined>;
  close(): void;
}

export async function openLineEditor(): Promise<LineEditor> {
  const { createInterface } = await import('node:readline');
  const editor = createInterface({ input: process.stdin, output: process.stderr });
  const lines = editor[Symbol.asyncIterator]();
  let isOpen = true;
  const close = (): void => editor.close();
  editor.on('SIGINT', close);
  editor.on('close', () => {
    isOpen = false;
  });
  for (const signal of STOP_SIGNALS) process.once(signal, close);
  return {
    async read(prompt) {
      editor.setPrompt(prompt);
      if (isOpen) editor.prompt();
      try {
        return (await lines.next()).value;
      } catch {
        // Reading fails if the terminal has been closed. That counts as the end of the input.
        return undefined;
      }
    },
    close,
  };
}
