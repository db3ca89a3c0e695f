// The composition root: the only place that asks the container for anything.
import 'reflect-metadata/lite';
import { ConsoleGameInput, ConsoleLogReader, ConsoleOutputSink } from '@arbitro/adapters/console';
import { loadUnoRules, type ImportModule } from '@arbitro/adapters/file';
import {
  capoccioneModule,
  Ports,
  roomsModule,
  unoModule,
  UseCases,
} from '@arbitro/adapters/inversify';
import { MemoryGameStore } from '@arbitro/adapters/memory';
import { createUno, Rooms } from '@arbitro/domain-uno';
import { Container } from 'inversify';
import { createMastro } from './capoccione/game-arguments.js';
import { CapoccioneCli } from './capoccione/capoccione-cli.js';
import { TerminalIgnaro, TerminalMastro } from './capoccione/terminal-players.js';
import { diskFiles } from './host/files.js';
import { Host } from './host/identifiers.js';
import { openLineEditor } from './host/line-editor.js';
import { detectTerminal, isInteractive } from './host/terminal.js';
import { Runner } from './runner.js';
import { PlayServices } from './uno/play/play-services.js';
import { UnoCli } from './uno/uno-cli.js';
import { findRulesFile } from './uno/rule-options.js';

/** The production wiring. Commands need no binding: `autobind` binds each class on first use. */
export function createContainer(importModule: ImportModule = (url) => import(url)): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.load(capoccioneModule(), unoModule(), roomsModule());
  container.bind(UseCases.Uno).toDynamicValue(() => createUno());
  container.bind(Host.ImportModule).toConstantValue(importModule);
  bindPorts(container);
  bindRooms(container);
  bindHost(container);
  return container;
}

function bindPorts(container: Container): void {
  // The players answer prompts at a terminal. Otherwise both are read from standard input.
  const pipedInput = new ConsoleGameInput();
  const isAtTerminal = (): boolean => isInteractive(container.get(Host.Terminal));
  container
    .bind(Ports.SequenceSource)
    .toDynamicValue((context) => (isAtTerminal() ? context.get(TerminalMastro) : pipedInput));
  container
    .bind(Ports.MoveSource)
    .toDynamicValue((context) => (isAtTerminal() ? context.get(TerminalIgnaro) : pipedInput));
  container.bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
  container.bind(Ports.LogReader).toConstantValue(new ConsoleLogReader());
  container.bind(Ports.OutputSink).toDynamicValue(() => new ConsoleOutputSink());
}

/** The rooms of `uno play` reach the bound RoomServices through PlayServices. */
function bindRooms(container: Container): void {
  container
    .rebind(UseCases.Rooms)
    .toDynamicValue(
      (context) =>
        new Rooms(
          context.get(Ports.RoomStore),
          context.get(Ports.RoomNotifier),
          context.get(PlayServices),
          { uno: context.get(UseCases.Uno), bots: context.get(Ports.BotKinds, { optional: true }) },
        ),
    );
}

function bindHost(container: Container): void {
  container.bind(Host.Files).toConstantValue(diskFiles);
  container.bind(Host.MastroFactory).toConstantValue(createMastro);
  container.bind(Host.ErrorSink).toDynamicValue(() => new ConsoleOutputSink(process.stderr));
  container.bind(Host.Terminal).toDynamicValue(detectTerminal);
  container.bind(Host.OpenLineEditor).toConstantValue(openLineEditor);

  // The grader, the arena and the prompts are imported on first use, to keep start-up fast.
  container.bind(Host.ProgramFactory).toConstantValue(async (command, options) => {
    const { ProcessProgram } = await import('./grading/lazy-bundle.js');
    return new ProcessProgram(command, options);
  });
  container.bind(Host.BotFactory).toConstantValue(async (text, options) => {
    const { createBot } = await import('./uno/arena/lazy-bundle.js');
    return createBot(text, options);
  });
  container.bind(Host.LoadPrompts).toConstantValue(async () => {
    const { ClackPrompts } = await import('./host/clack-prompts.js');
    const streams = { input: process.stdin, output: process.stdout };
    return new ClackPrompts(streams, container.get(Host.Terminal));
  });
}

/** Loads a team's own rules first, because the commands and their options depend on the rules. */
async function loadUnoCli(container: Container, args: readonly string[]): Promise<UnoCli> {
  const file = findRulesFile(args);
  if (file !== undefined) {
    const uno = await loadUnoRules(file, container.get(Host.ImportModule));
    container.rebind(UseCases.Uno).toConstantValue(uno);
  }
  return container.get(UnoCli);
}

/** Runs one of the two executables, and returns its exit status. */
export function run(
  bin: 'uno' | 'capoccione',
  args: readonly string[],
  container = createContainer(),
): Promise<number> {
  const definition = bin === 'uno' ? loadUnoCli(container, args) : container.get(CapoccioneCli);
  return container.get(Runner).run(bin, definition, args);
}
