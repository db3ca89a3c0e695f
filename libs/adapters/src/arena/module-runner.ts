import { CHANNEL_INPUT, CHANNEL_OUTPUT } from '../processes/process-group.js';

/** The script is CommonJS, so that a bot can read `require.main`, as it can in any program. */
export const MODULE_RUNNER_FILE_NAME = 'arbitro-module-runner.cjs';

/**
 * The script that runs a `ModuleBot` in a Node process of its own. It is a string, so that it still
 * works in a bundle. Its arguments are the module's URL and the time limit.
 *
 * It must be run from a file. With `node --eval`, `process.argv[1]` would be missing, and a Worker
 * or a forked process of the bot would inherit options that stop it from starting.
 *
 * Each line that it writes is JSON. The first line is `{ default }`, with the `typeof` of the
 * module's default export, or `{ thrown }` if the module failed to load. After that, it writes one
 * `BotAnswer` for each view that it reads.
 */
export const MODULE_RUNNER_SCRIPT = `
const { Socket } = require('node:net');
const { createInterface } = require('node:readline');
const { fileURLToPath } = require('node:url');
const { isModuleNamespaceObject } = require('node:util/types');

// The arguments are removed, so that the bot does not take them for its own.
const [url, timeoutMs] = process.argv.splice(2);
const path = fileURLToPath(url);

const input = new Socket({ fd: ${CHANNEL_INPUT}, writable: false });
const output = new Socket({ fd: ${CHANNEL_OUTPUT}, readable: false });

// Strings are shortened, so that a reply stays within the limit on the length of a line.
const shorten = (_key, value) => (typeof value === 'string' ? value.slice(0, 700) : value);
const reply = (message) => output.write(JSON.stringify(message, shorten) + '\\n');

// A stack trace names an ES module by its URL, and a CommonJS module by its path.
const lineNumberIn = (stack) => parseInt(stack.split(url + ':')[1] ?? stack.split(path + ':')[1]);

// A file that may be CommonJS is loaded with require(). After import(), it would have no
// module.parent, and many modules take that to mean that they are the main program.
async function loadModule() {
  if (!/\\.c?js$/.test(path)) return import(url);
  try {
    const loaded = require(path);
    return isModuleNamespaceObject(loaded) ? loaded : { default: loaded };
  } catch (error) {
    if (['ERR_REQUIRE_ESM', 'ERR_REQUIRE_ASYNC_MODULE'].includes(error?.code)) return import(url);
    throw error;
  }
}

async function answer(bot, view) {
  // Just after the arena has stopped waiting we stop too, so that the next view can be answered.
  let timer;
  const tooLate = new Promise((resolve) => {
    timer = setTimeout(resolve, Number(timeoutMs) + 10);
  });
  try {
    const result = (await Promise.race([bot(view), tooLate])) || undefined;
    return { action: typeof result === 'string' ? result : JSON.stringify(result) };
  } catch (error) {
    const lineNumber = lineNumberIn(String(error?.stack));
    const place = lineNumber ? ', at line ' + lineNumber : '';
    return { failure: 'crash', message: 'threw ' + String(error) + place };
  } finally {
    clearTimeout(timer);
  }
}

async function main() {
  let bot;
  try {
    bot = (await loadModule()).default;
    if (bot?.__esModule) bot = bot.default;
    reply({ default: bot === undefined ? undefined : typeof bot });
  } catch (error) {
    const message = error?.message ?? String(error);
    reply({ thrown: { name: error?.name, message, stack: error?.stack } });
  }
  for await (const line of createInterface({ input })) reply(await answer(bot, JSON.parse(line)));
}

main();`;
