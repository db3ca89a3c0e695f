import type { ArenaView, BotAnswer, Contestant } from '@arbitro/domain-uno/arena';
import { loadDefaultExport } from '../file/user-module.js';
import { IoError } from '../text/io-error.js';
import { LineClient, type Reply } from './line-client.js';
import { MODULE_RUNNER_FILE_NAME, MODULE_RUNNER_SCRIPT } from './module-runner.js';
import { DEFAULT_TIMEOUT_MS, type BotOptions } from './time-limit.js';

function parseReply(reply: Reply): BotAnswer {
  if (!('line' in reply)) return { failure: reply.failure, message: reply.message };
  try {
    // JSON leaves out an action that is undefined.
    return { action: undefined, ...JSON.parse(reply.line) } as BotAnswer;
  } catch {
    return { failure: 'flood', message: "wrote to the arena's own file descriptor" };
  }
}

/**
 * Lets a JavaScript module play in the arena. Its default export must be a bot. The module runs in
 * a process of its own until `close` is called. So a bot that loops for ever, exits or prints
 * cannot harm the arena: at worst it loses its own rounds.
 */
export class ModuleBot implements Contestant {
  readonly name: string;
  private readonly timeoutMs: number;
  private client: LineClient | undefined;
  private loading: Promise<void> | undefined;

  constructor(
    private readonly path: string,
    { name = path, timeoutMs = DEFAULT_TIMEOUT_MS }: BotOptions = {},
  ) {
    this.name = name;
    this.timeoutMs = timeoutMs;
  }

  /**
   * Rejects with an IoError if the module fails to load, or if its default export is not a
   * function.
   */
  async ask(view: ArenaView): Promise<BotAnswer> {
    this.loading ??= this.load();
    await this.loading;
    return parseReply(await this.client!.request(JSON.stringify(view), this.timeoutMs));
  }

  /** Ends the module's process, and every process that it has started. */
  close(): void {
    this.client?.close();
  }

  private async load(): Promise<void> {
    // Going through `loadDefaultExport` gives a broken bot the same messages as a broken rules
    // file.
    const typeOfExport = await loadDefaultExport(this.path, (url) => this.importInRunner(url));
    if (typeOfExport !== 'function')
      throw new IoError(this.path, 'expected a function as the default export: (view) => action');
  }

  /**
   * Acts like `import(url)`, except that `default` holds only the `typeof` of the default export.
   */
  private async importInRunner(url: string): Promise<unknown> {
    this.client = new LineClient((group) => {
      const runner = group.writeTemporaryFile(MODULE_RUNNER_FILE_NAME, MODULE_RUNNER_SCRIPT);
      return group.startWithChannel([process.execPath, runner, url, `${this.timeoutMs}`], '.');
    });
    const loadTimeoutMs = Math.max(this.timeoutMs, DEFAULT_TIMEOUT_MS);
    const firstReply = parseReply(await this.client.receive(loadTimeoutMs));
    if ('failure' in firstReply) throw new Error(`it ${firstReply.message}`);
    if ('thrown' in firstReply) throw firstReply.thrown;
    return firstReply;
  }
}
