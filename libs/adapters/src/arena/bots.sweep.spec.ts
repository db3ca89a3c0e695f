import { runArena } from '@arbitro/domain-uno/arena';
import { readFileSync, writeFileSync } from 'node:fs';
import { newPath } from '../../test/scratch.js';
import { until } from '../../test/until.js';
import { describeContestant } from '../testing/index.js';
import { FunctionBot, ModuleBot, ProcessBot } from './index.js';

const SOURCES = {
  first: '({ you }) => you.actions[0]',
  crash: '() => { throw new TypeError("oops"); }',
  hang: '() => new Promise(() => {})',
};
const limitFor = (behaviour) => ({ timeoutMs: behaviour === 'hang' ? 100 : 20_000 });

function saveScript(source, extension = 'mjs') {
  const path = `${newPath()}.${extension}`;
  writeFileSync(path, source);
  return path;
}

const asModule = (bot, options) => new ModuleBot(saveScript(`export default ${bot};`), options);

/** A command line that reads views, and prints what the bot answers. */
const asCommand = (bot) =>
  `node ${saveScript(`import { createInterface } from 'node:readline';
    const bot = ${bot};
    for await (const line of createInterface({ input: process.stdin }))
      console.log(await bot(JSON.parse(line)));`)} 2>/dev/null`;

describeContestant(
  'FunctionBot',
  (behaviour) => new FunctionBot(eval(SOURCES[behaviour]), limitFor(behaviour)),
);
describeContestant('ModuleBot', (behaviour) => asModule(SOURCES[behaviour], limitFor(behaviour)));
describeContestant(
  'ProcessBot',
  (behaviour) => new ProcessBot(asCommand(SOURCES[behaviour]), limitFor(behaviour)),
);

async function scoreOf(bot, rounds = 2) {
  try {
    return (await runArena([bot, 'random'], { seed: 1, rounds, calls: false })).bots[0];
  } finally {
    bot.close?.();
  }
}

const forfeitMessageOf = async (bot) => (await scoreOf(bot)).firstForfeit.message;

it('a function, a module and a process with one strategy score the same', async () => {
  const options = { name: 'first', timeoutMs: 20_000 };
  const expected = await scoreOf(new FunctionBot(eval(SOURCES.first), options), 20);
  expect(expected.wins).toBeGreaterThan(0);
  expect(await scoreOf(asModule(`async ${SOURCES.first}`, options), 20)).toEqual(expected);
  expect(await scoreOf(new ProcessBot(asCommand(SOURCES.first), options), 20)).toEqual(expected);
});

describe('a function', () => {
  it('that blocks the thread for too long is late', async () => {
    const slow = ({ you }) => {
      for (const end = Date.now() + 30; Date.now() < end;);
      return you.actions[0];
    };
    expect(await forfeitMessageOf(new FunctionBot(slow, { timeoutMs: 5 }))).toBe(
      'did not answer within 0.005 s',
    );
  });

  it('whose answer is not text sees that answer in the report', async () => {
    expect(await forfeitMessageOf(new FunctionBot(() => [7]))).toContain('answered "[7]"');
  });
});

describe('a module', () => {
  it.each([
    ['() => { for (;;); }', 'did not answer within 0.3 s'],
    ['() => process.exit(3)', 'ended with status 3'],
    [SOURCES.crash, 'threw TypeError: oops, at line 1'],
    ['() => { throw 7; }', 'threw 7'],
    [
      'async () => (await import("node:fs")).writeSync(4, "hello\\n")',
      "wrote to the arena's own file descriptor",
    ],
  ])('%s: %s', async (bot, message) => {
    const timeoutMs = message.includes('within') ? 300 : 20_000;
    expect(await forfeitMessageOf(asModule(bot, { timeoutMs }))).toBe(message);
  });

  it('that is CommonJS is told its line too', async () => {
    const path = saveScript(`module.exports = () => {\n  throw new Error('oops');\n};`, 'cjs');
    expect(await forfeitMessageOf(new ModuleBot(path))).toBe('threw Error: oops, at line 2');
  });

  it('may be CommonJS, and may print', async () => {
    const path = saveScript(
      `module.exports = ({ you }) => (process.stdout.write(''), you.actions[0]);`,
      'cjs',
    );
    expect((await scoreOf(new ModuleBot(path))).forfeits).toBe(0);
  });

  it.each([
    ['\nexport default ( => 1', /mjs:2: syntax error/],
    ['export const bot = () => {}', /has no default export/],
    ['export default 5', /expected a function as the default export/],
    ['throw new Error("no model")', /mjs:1: the module failed to load: no model/],
    ['process.exit(4)', /failed to load: it ended with status 4/],
  ])('%j cannot run', (source, message) =>
    expect(scoreOf(new ModuleBot(saveScript(source)))).rejects.toThrow(message),
  );
});

describe('a module runs as under plain Node', () => {
  const FORMATS = {
    mjs: (body) => `import * as childProcess from 'node:child_process';
      import * as fs from 'node:fs';
      import * as url from 'node:url';
      import * as threads from 'node:worker_threads';
      const filename = url.fileURLToPath(import.meta.url);
      let bot = ${SOURCES.first};
      ${body}
      export default bot;`,
    cjs: (body) => `const childProcess = require('node:child_process');
      const threads = require('node:worker_threads');
      const filename = __filename;
      let bot = ${SOURCES.first};
      ${body}
      module.exports = bot;`,
  };
  const WORKER = `
    if (threads.isMainThread) {
      const worker = new threads.Worker(filename);
      bot = (view) => new Promise((resolve) => worker.once('message', resolve).postMessage(view));
    } else threads.parentPort.on('message', (view) => threads.parentPort.postMessage(bot(view)));`;
  const FORK = `
    if (process.argv[2] === 'child') {
      console.log();
      process.on('message', (view) => process.send(bot(view)));
    } else {
      const child = childProcess.fork(filename, ['child']);
      bot = (view) => new Promise((resolve) => child.once('message', resolve).send(view));
    }`;
  const ES_GUARDS = `
    if (import.meta.url === url.pathToFileURL(process.argv[1]).href) process.exit(1);
    if (filename === fs.realpathSync(process.argv[1])) process.exit(2);
    if (import.meta.main || process.argv.length > 2) process.exit(3);`;
  const COMMONJS_GUARDS = `
    if (require.main === module || require.main.filename === filename) process.exit(1);
    if (!module.parent) process.exit(2);`;

  it.each([
    ['an ES module with a Worker', FORMATS.mjs(WORKER), 'mjs'],
    ['CommonJS with a Worker', FORMATS.cjs(WORKER), 'cjs'],
    ['an ES module that forks a process which prints', FORMATS.mjs(FORK), 'mjs'],
    ['CommonJS that forks a process which prints', FORMATS.cjs(FORK), 'cjs'],
    ['an ES module with main-module guards', FORMATS.mjs(ES_GUARDS), 'mjs'],
    ['CommonJS with main-module guards', FORMATS.cjs(COMMONJS_GUARDS), 'cjs'],
    ['CommonJS with those guards in a .js file', FORMATS.cjs(COMMONJS_GUARDS), 'js'],
    ['an ES module in a .js file', FORMATS.mjs(ES_GUARDS), 'js'],
    ['an ES module with a top-level await in a .js file', FORMATS.mjs('await 0;'), 'js'],
  ])('%s', async (_, source, extension) => {
    const bot = new ModuleBot(saveScript(source, extension), { timeoutMs: 20_000 });
    expect((await scoreOf(bot)).firstForfeit).toBeUndefined();
  });
});

describe('a process', () => {
  it.each([
    ['yes', 'answered "y", which is not one of its actions'],
    ['cat /dev/zero', 'printed binary data'],
    ["yes | tr -d '\\n'", 'printed a line of over 10,000 characters'],
    ['exit 3', 'ended with status 3'],
    ['kill -9 $$', 'was killed by SIGKILL'],
  ])('%s: %s', async (command, message) => {
    expect(await forfeitMessageOf(new ProcessBot(command))).toBe(message);
  });

  it('that does not exist cannot run', () =>
    expect(scoreOf(new ProcessBot('no-such-bot 2>/dev/null'))).rejects.toThrow(
      'the shell found no such command',
    ));

  it('may open /dev/stdin, and end its lines as Windows does', async () => {
    const command = `${asCommand('({ you }) => `${you.actions[0]}\\r`')} </dev/stdin`;
    expect((await scoreOf(new ProcessBot(command))).forfeits).toBe(0);
  });

  it('loses one round for one late answer, which is not taken for the next', async () => {
    const bot = new ProcessBot('read a; read b; echo one; echo two; cat >/dev/null', {
      timeoutMs: 500,
    });
    expect(await bot.ask({})).toMatchObject({ failure: 'late' });
    expect(await bot.ask({})).toEqual({ action: 'two' });
    bot.close();
  });

  it('that is silent out of turn is told what to write', async () => {
    const bot = new ProcessBot('read a; echo one; cat >/dev/null', { timeoutMs: 1000 });
    const you = { name: 'Alice' };
    expect(await bot.ask({ turn: 'Alice', you })).toEqual({ action: 'one' });
    expect((await bot.ask({ turn: 'Bob', you })).message).toMatch(
      /1 s; out of turn, an empty line/,
    );
    bot.close();
  });

  it('leaves no child running', async () => {
    const path = newPath();
    await scoreOf(new ProcessBot(`sleep 60 & echo $! > ${path}; exec yes`));
    const stat = `/proc/${readFileSync(path, 'utf8').trim()}/stat`;
    await until(() => {
      try {
        return readFileSync(stat, 'utf8').includes(') Z');
      } catch {
        return true;
      }
    });
  });
});
