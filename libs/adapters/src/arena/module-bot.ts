import type { ArenaView, BotAnswer, Contestant } from '@arbitro/domain-uno/arena';
import { loadDefaultExport } from '../file/user-module.js';
import { IoError } from '../text/io-error.js';
import { Conversation } from './conversation.js';
import { USUAL_TIMEOUT_MS, type BotOptions } from './time-limit.js';

/**
 * Runs in a Node of its own, and so is text. It first says what the module exports, or why it did
 * not load; then a `BotAnswer` for each view. What the bot prints goes to standard error.
 */
const HOST = `
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
const [url, timeoutMs] = process.argv.splice(1);
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const say = (reply) =>
  write(JSON.stringify(reply, (_, it) => (typeof it === 'string' ? it.slice(0, 700) : it)) + '\\n');
const lineIn = (stack) => parseInt(stack.split(url + ':')[1] ?? stack.split(fileURLToPath(url) + ':')[1]);

let bot;
try {
  bot = (await import(url)).default;
  if (bot?.__esModule) bot = bot.default;
  say({ default: bot === undefined ? undefined : typeof bot });
} catch (error) {
  say({ thrown: { name: error?.name, message: error?.message ?? String(error), stack: error?.stack } });
}
for await (const line of createInterface({ input: process.stdin })) {
  let timer;
  const tooLate = new Promise((resolve) => (timer = setTimeout(resolve, Number(timeoutMs) + 10)));
  try {
    const said = (await Promise.race([bot(JSON.parse(line)), tooLate])) || undefined;
    say({ action: typeof said === 'string' ? said : JSON.stringify(said) });
  } catch (error) {
    const line = lineIn(String(error?.stack));
    say({ failure: 'crash', message: 'threw ' + String(error) + (line ? ', at line ' + line : '') });
  }
  clearTimeout(timer);
}`;

/**
 * A JavaScript module, whose default export is a bot, as a bot of the arena. It gets a process of
 * its own until `close`, so that one that loops for ever, exits or prints costs only its rounds.
 */
export class ModuleBot implements Contestant {
  readonly name: string;
  private readonly timeoutMs: number;
  private conversation: Conversation | undefined;
  private loading: Promise<void> | undefined;

  constructor(
    private readonly path: string,
    { name = path, timeoutMs = USUAL_TIMEOUT_MS }: BotOptions = {},
  ) {
    this.name = name;
    this.timeoutMs = timeoutMs;
  }

  /** Rejects with an IoError if the module does not load, or exports no function. */
  async ask(view: ArenaView): Promise<BotAnswer> {
    await (this.loading ??= this.load());
    return this.hear(JSON.stringify(view), this.timeoutMs);
  }

  /** Ends the module's process, and all that it has started. */
  close(): void {
    this.conversation?.end();
  }

  private async load(): Promise<void> {
    const type = await loadDefaultExport(this.path, async (url) => {
      const args = ['--input-type=module', '--eval', HOST, url, `${this.timeoutMs}`];
      this.conversation = new Conversation([process.execPath, ...args]);
      const loaded = await this.hear(undefined, Math.max(this.timeoutMs, USUAL_TIMEOUT_MS));
      if ('failure' in loaded) throw new Error(`it ${loaded.message}`);
      if ('thrown' in loaded) throw loaded.thrown;
      return loaded;
    });
    if (type !== 'function')
      throw new IoError(this.path, 'expected a function as the default export: (view) => action');
  }

  private async hear(question: string | undefined, timeoutMs: number): Promise<BotAnswer> {
    const heard = await this.conversation!.ask(question, timeoutMs);
    if (!('line' in heard)) return { failure: heard.failure, message: heard.message };
    try {
      return { action: undefined, ...JSON.parse(heard.line) } as BotAnswer;
    } catch {
      return { failure: 'flood', message: 'wrote straight to standard output' };
    }
  }
}
