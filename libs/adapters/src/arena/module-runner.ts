/**
 * The script that runs a `ModuleBot` in a Node process of its own. It is a string, so that it
 * needs no file and still works in a bundle. Its arguments are the module's URL and the time limit.
 *
 * Each line that it prints is JSON. The first line is `{ default }`, with the `typeof` of the
 * module's default export, or `{ thrown }` if the module failed to load. After that, it prints one
 * `BotAnswer` for each view that it reads.
 */
export const MODULE_RUNNER_SCRIPT = `
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

// The arguments are removed, so that the bot does not take them for its own.
const [url, timeoutMs] = process.argv.splice(1);

// Standard output is kept for our replies. Whatever the bot prints goes to standard error.
const writeReply = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

// Strings are shortened, so that a reply stays within the limit on the length of a line.
const shorten = (_key, value) => (typeof value === 'string' ? value.slice(0, 700) : value);
const reply = (message) => writeReply(JSON.stringify(message, shorten) + '\\n');

// A stack trace names an ES module by its URL, and a CommonJS module by its path.
const lineNumberIn = (stack) =>
  parseInt(stack.split(url + ':')[1] ?? stack.split(fileURLToPath(url) + ':')[1]);

let bot;
try {
  bot = (await import(url)).default;
  if (bot?.__esModule) bot = bot.default;
  reply({ default: bot === undefined ? undefined : typeof bot });
} catch (error) {
  const message = error?.message ?? String(error);
  reply({ thrown: { name: error?.name, message, stack: error?.stack } });
}

for await (const view of createInterface({ input: process.stdin })) {
  // Just after the arena has stopped waiting we stop too, so that the next view can be answered.
  let timer;
  const tooLate = new Promise((resolve) => {
    timer = setTimeout(resolve, Number(timeoutMs) + 10);
  });
  try {
    const result = (await Promise.race([bot(JSON.parse(view)), tooLate])) || undefined;
    reply({ action: typeof result === 'string' ? result : JSON.stringify(result) });
  } catch (error) {
    const lineNumber = lineNumberIn(String(error?.stack));
    const place = lineNumber ? ', at line ' + lineNumber : '';
    reply({ failure: 'crash', message: 'threw ' + String(error) + place });
  }
  clearTimeout(timer);
}`;
