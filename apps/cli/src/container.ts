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
import { createUno } from '@arbitro/domain-uno';
import { Container } from 'inversify';
import { mastroOf } from './capoccione/play-options.js';
import { CapoccioneProgram } from './capoccione/program.js';
import { TerminalIgnaro, TerminalMastro } from './capoccione/terminal-players.js';
import { diskFiles } from './host/files.js';
import { Host } from './host/identifiers.js';
import { openLineEditor } from './host/line-editor.js';
import { detectTerminal, isInteractive } from './host/terminal.js';
import { Runner } from './runner.js';
import { PlayServices } from './uno/play-services.js';
import { UnoProgram } from './uno/program.js';
import { rulesFileIn } from './uno/rule-options.js';

/** The production wiring. Commands are bound by their own classes, when first asked for. */
export function createContainer(importModule: ImportModule = (url) => import(url)): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.load(capoccioneModule(), unoModule(), roomsModule());
  container.bind(UseCases.Uno).toDynamicValue(() => createUno());
  container.bind(Host.ImportModule).toConstantValue(importModule);
  bindPorts(container);
  bindHost(container);
  return container;
}

function bindPorts(container: Container): void {
  const piped = new ConsoleGameInput();
  const isPerson = (): boolean => isInteractive(container.get(Host.Terminal));
  container
    .bind(Ports.SequenceSource)
    .toDynamicValue((context) => (isPerson() ? context.get(TerminalMastro) : piped));
  container
    .bind(Ports.MoveSource)
    .toDynamicValue((context) => (isPerson() ? context.get(TerminalIgnaro) : piped));
  container.bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
  container.bind(Ports.LogReader).toConstantValue(new ConsoleLogReader());
  container.bind(Ports.OutputSink).toDynamicValue(() => new ConsoleOutputSink());
  container.rebind(Ports.RoomServices).toService(PlayServices);
}

function bindHost(container: Container): void {
  container.bind(Host.Files).toConstantValue(diskFiles);
  container.bind(Host.MastroOf).toConstantValue(mastroOf);
  container
    .bind(Host.ProgramFactory)
    .toConstantValue(
      async (command, options) =>
        new (await import('./grading/kit.js')).ProcessProgram(command, options),
    );
  container
    .bind(Host.BotOf)
    .toConstantValue(async (text, options) =>
      (await import('./uno/arena/kit.js')).botOf(text, options),
    );
  container.bind(Host.ErrorSink).toDynamicValue(() => new ConsoleOutputSink(process.stderr));
  container.bind(Host.Terminal).toDynamicValue(detectTerminal);
  container.bind(Host.OpenLineEditor).toConstantValue(openLineEditor);
  container
    .bind(Host.LoadPrompts)
    .toConstantValue(async () => (await import('./host/clack-prompts.js')).clackPrompts);
}

/** A team's rules are bound first, since the commands and their options are made from them. */
async function unoProgram(container: Container, args: readonly string[]): Promise<UnoProgram> {
  const file = rulesFileIn(args);
  if (file !== undefined) {
    const uno = await loadUnoRules(file, container.get(Host.ImportModule));
    container.rebind(UseCases.Uno).toConstantValue(uno);
  }
  return container.get(UnoProgram);
}

/** Runs one of the two bins, and gives its exit status. */
export function run(
  bin: 'uno' | 'capoccione',
  args: readonly string[],
  container = createContainer(),
): Promise<number> {
  const program = bin === 'uno' ? unoProgram(container, args) : container.get(CapoccioneProgram);
  return container.get(Runner).run(bin, program, args);
}
