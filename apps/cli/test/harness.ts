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
    log: (path) => ({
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

/** Prompts that write a screenplay, and take their answers from a list; then the person leaves. */
function scriptedPrompts(answers, screen) {
  const show = (text) => void screen.write(`${text}\n`);
  const askHidden = async (question) => (show(question), answers.shift());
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
    // A function stands for someone who goes on choosing.
    choose: async (question, choices) =>
      typeof answers[0] === 'function'
        ? (show(question), answers[0](choices))
        : askHidden(question),
    pause: async () => true,
    ask,
    askHidden,
    confirm: async (question) => typeof answers[0] === 'function' || askHidden(question),
  };
}

/** Runs a command line on the production container, with every adapter swapped for one in memory. */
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
    answers = [],
    swaps = [],
  } = {},
) {
  const [stdout, stderr] = [new MemoryOutputSink(), new MemoryOutputSink()];
  const container = createContainer();
  const swap = (identifier, adapter) => container.rebind(identifier).toConstantValue(adapter);
  swap(Ports.LogReader, new MemoryLogReader(stdin));
  // At a terminal the players are the real ones, who answer the scripted prompts.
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
    style: picocolors.createColors(colour),
  });
  const typed = stdin.split('\n');
  swap(Host.OpenLineEditor, async () => ({
    read: async (prompt) => (await stderr.write(prompt), typed.shift()),
    close() {},
  }));
  const prompts = scriptedPrompts([...answers], stdout);
  swap(Host.LoadPrompts, async () => prompts);
  for (const [identifier, adapter] of swaps) swap(identifier, adapter);

  const [bin, ...args] = Array.isArray(line) ? line : line.split(' ');
  const status = await run(bin, args, container);
  return { status, stdout: stdout.text, stderr: stderr.text };
}
