import * as clack from '@clack/prompts';
import type { Prompts } from './prompts.js';

const CTRL_C = '\x03';
const CTRL_D = '\x04';

// By default, Ctrl-D closes the input while a prompt is open, and the terminal is never restored.
clack.updateSettings({ aliases: { [CTRL_D]: 'cancel' } });

/** Clack reports a cancelled prompt with a symbol, and `Prompts` reports it with undefined. */
async function answerOf<T>(prompt: Promise<T>): Promise<Exclude<T, symbol> | undefined> {
  const value = await prompt;
  return clack.isCancel(value) ? undefined : (value as Exclude<T, symbol>);
}

function pause(ms: number): Promise<true | undefined> {
  const { stdin } = process;
  return new Promise((resolve) => {
    function finish(result: true | undefined): void {
      clearTimeout(timer);
      stdin.off('data', onKeys).setRawMode(false).pause();
      resolve(result);
    }
    function onKeys(keys: Buffer): void {
      if (keys.includes(CTRL_C) || keys.includes(CTRL_D)) finish(undefined);
    }
    const timer = setTimeout(() => finish(true), ms);
    stdin.setRawMode(true).on('data', onKeys).resume();
  });
}

export const clackPrompts: Prompts = {
  begin: (title) => clack.intro(title),
  show: (text) => clack.log.message(text),
  warn: (text) => clack.log.warn(text),
  end: (text) => clack.outro(text),
  choose: (message, choices, maxItems) =>
    answerOf(
      clack.select({
        message,
        maxItems,
        options: choices as clack.Option<(typeof choices)[number]['value']>[],
      }),
    ),
  ask: (message, placeholder) => answerOf(clack.text({ message, placeholder })),
  askHidden: (message) => answerOf(clack.password({ message })),
  confirm: (message) => answerOf(clack.confirm({ message })),
  pause,
};
