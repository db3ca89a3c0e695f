import * as clack from '@clack/prompts';
import type { ReadStream, WriteStream } from 'node:tty';
import type { Choice, MenuOptions, Prompts } from './prompts.js';
import { wrapText } from './wrap-text.js';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const HELP_KEY = '?';

/** Clack draws a bar and two spaces before each line. */
const MARGIN_WIDTH = 3;

// By default, Ctrl-D closes the input while a prompt is open, and the terminal is never restored.
clack.updateSettings({ aliases: { [CTRL_D]: 'cancel' } });

/** Clack reports a cancelled prompt with a symbol, and `Prompts` reports it with undefined. */
async function answerOf<T>(prompt: Promise<T>): Promise<Exclude<T, symbol> | undefined> {
  const value = await prompt;
  return clack.isCancel(value) ? undefined : (value as Exclude<T, symbol>);
}

/** The prompts of a real terminal, drawn by the Clack library. */
export class ClackPrompts implements Prompts {
  constructor(
    private readonly streams: { readonly input: ReadStream; readonly output: WriteStream },
    private readonly terminal: { readonly columns: number },
  ) {}

  begin(title: string): void {
    clack.intro(title, this.streams);
  }

  show(text: string): void {
    clack.log.message(this.wrap(text), this.streams);
  }

  warn(text: string): void {
    clack.log.warn(this.wrap(text), this.streams);
  }

  end(text: string): void {
    clack.outro(this.wrap(text), this.streams);
  }

  async choose<T extends string>(
    message: string,
    choices: readonly Choice<T>[],
    { visibleRows, help }: MenuOptions = {},
  ): Promise<T | undefined> {
    const { input } = this.streams;
    const helpRequest = new AbortController();
    const onKey = (key: string | undefined): void => {
      if (help !== undefined && key === HELP_KEY) helpRequest.abort();
    };
    const menu = clack.select({
      ...this.streams,
      message,
      options: choices as clack.Option<T>[],
      maxItems: visibleRows,
      signal: helpRequest.signal,
    });
    // This listener is added after the menu's own, so the menu is not redrawn once it has closed.
    input.on('keypress', onKey);
    const answer = await answerOf(menu).finally(() => input.off('keypress', onKey));
    if (!helpRequest.signal.aborted) return answer;
    this.show(help!);
    return this.choose(message, choices, { visibleRows, help });
  }

  ask(message: string, placeholder: string): Promise<string | undefined> {
    return answerOf(clack.text({ ...this.streams, message, placeholder }));
  }

  askHidden(message: string): Promise<string | undefined> {
    return answerOf(clack.password({ ...this.streams, message }));
  }

  confirm(message: string): Promise<boolean | undefined> {
    return answerOf(clack.confirm({ ...this.streams, message }));
  }

  pause(ms: number): Promise<true | undefined> {
    const { input } = this.streams;
    return new Promise((resolve) => {
      function finish(result: true | undefined): void {
        clearTimeout(timer);
        input.off('data', onKeys).setRawMode(false).pause();
        resolve(result);
      }
      function onKeys(keys: Buffer): void {
        if (keys.includes(CTRL_C) || keys.includes(CTRL_D)) finish(undefined);
      }
      const timer = setTimeout(() => finish(true), ms);
      input.setRawMode(true).on('data', onKeys).resume();
    });
  }

  private wrap(text: string): string {
    return wrapText(text, this.terminal.columns - MARGIN_WIDTH);
  }
}
