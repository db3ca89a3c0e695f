import { Ports } from '@arbitro/adapters/inversify';
import {
  MemoryLogReader,
  MemoryMoveSource,
  MemoryOutputSink,
  MemorySequenceSource,
} from '@arbitro/adapters/memory';
import { IoError } from '@arbitro/adapters/text';
import picocolors from 'picocolors';
import { createContainer, run } from '../src/container.js';
import { Host } from '../src/host/identifiers.js';

function memoryFiles(files) {
  return {
    openLog: (path) => ({
      read() {
        if (!(path in files)) throw IoError.from(path, { code: 'ENOENT' });
        return new MemoryLogReader(files[path]).read();
      },
    }),
    async createAll(folder, created) {
      for await (const { name, text } of created) files[`${folder}/${name}`] = text;
    },
    list: (folder) =>
      Object.keys(files).flatMap((path) =>
        path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [],
      ),
    size: (path) => files[path]?.length,
    find: (path, extensions) =>
      path.endsWith('/')
        ? Object.keys(files).filter(
            (name) => name.startsWith(path) && extensions.includes(name.slice(-4)),
          )
        : [path],
  };
}

/**
 * Prompts that write the dialogue to `screen`, and take their answers from a list. When the list is
 * empty, the person leaves. A function in the list picks from every later menu, and confirms
 * everything.
 */
function scriptedPrompts(answers, screen) {
  const show = (text) => screen.write(`${text}\n`);
  const isAutomatic = () => typeof answers[0] === 'function';
  async function askHidden(question) {
    show(question);
    return answers.shift();
  }
  async function ask(question) {
    const answer = await askHidden(question);
    if (answer !== undefined) show(`> ${answer}`);
    return answer;
  }
  return {
    begin: show,
    show,
    warn: show,
    end: show,
    async choose(question, choices, { help } = {}) {
      if (answers[0] === '?') show(`> ${answers.shift()}\n${help}`);
      if (!isAutomatic()) return askHidden(question);
      show(question);
      return answers[0](choices);
    },
    pause: async () => true,
    ask,
    askHidden,
    confirm: async (question) => isAutomatic() || askHidden(question),
  };
}

/**
 * Runs a command line on the production container, with every adapter swapped for one in memory.
 */
export async function cli(
  line,
  {
    stdin = '',
    secret = '',
    moves = [],
    files = {},
    tty = false,
    redirected = false,
    colour = false,
    columns = 1000,
    answers = [],
    swaps = [],
  } = {},
) {
  const [stdout, stderr] = [new MemoryOutputSink(), new MemoryOutputSink()];
  const container = createContainer();
  const swap = (identifier, adapter) => container.rebind(identifier).toConstantValue(adapter);
  swap(Ports.LogReader, new MemoryLogReader(stdin));
  // At a terminal, the players' real adapters stay, and they use the scripted prompts.
  if (!tty || redirected) {
    swap(Ports.SequenceSource, new MemorySequenceSource(secret));
    swap(Ports.MoveSource, new MemoryMoveSource(moves));
  }
  swap(Ports.OutputSink, stdout);
  swap(Host.ErrorSink, stderr);
  swap(Host.Files, memoryFiles(files));
  swap(Host.Terminal, {
    stdinIsTty: tty,
    stdoutIsTty: tty && !redirected,
    stderrIsTty: tty,
    columns,
    style: picocolors.createColors(colour),
  });
  const typed = stdin.split('\n');
  swap(Host.OpenLineEditor, async () => ({
    async read(prompt) {
      await stderr.write(prompt);
      return typed.shift();
    },
    close() {},
  }));
  const prompts = scriptedPrompts([...answers], stdout);
  swap(Host.LoadPrompts, async () => prompts);
  for (const [identifier, adapter] of swaps) swap(identifier, adapter);

  const [bin, ...args] = Array.isArray(line) ? line : line.split(' ');
  const status = await run(bin, args, container);
  return { status, stdout: stdout.text, stderr: stderr.text };
}
