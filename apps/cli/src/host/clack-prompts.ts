import * as clack from '@clack/prompts';
import type { Prompts } from './prompts.js';

// Left alone, Ctrl-D closes the input under a prompt, which then never restores the terminal.
clack.updateSettings({ aliases: { '\x04': 'cancel' } });

async function answer<T>(asked: Promise<T>): Promise<Exclude<T, symbol> | undefined> {
  const value = await asked;
  return clack.isCancel(value) ? undefined : (value as Exclude<T, symbol>);
}

function pause(ms: number): Promise<true | undefined> {
  const { stdin } = process;
  return new Promise((resolve) => {
    function end(stays?: true): void {
      clearTimeout(timer);
      stdin.off('data', onKeys).setRawMode(false).pause();
      resolve(stays);
    }
    const onKeys = (keys: Buffer): unknown =>
      (keys.includes('\x03') || keys.includes('\x04')) && end();
    const timer = setTimeout(() => end(true), ms);
    stdin.setRawMode(true).on('data', onKeys).resume();
  });
}

export const clackPrompts: Prompts = {
  begin: (title) => clack.intro(title),
  show: (text) => clack.log.message(text),
  warn: (text) => clack.log.warn(text),
  end: (text) => clack.outro(text),
  choose: (message, choices, maxItems) =>
    answer(
      clack.select({
        message,
        maxItems,
        options: choices as clack.Option<(typeof choices)[number]['value']>[],
      }),
    ),
  ask: (message, placeholder) => answer(clack.text({ message, placeholder })),
  askHidden: (message) => answer(clack.password({ message })),
  confirm: (message) => answer(clack.confirm({ message })),
  pause,
};
