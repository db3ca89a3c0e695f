// The composition root: the only place that asks the container for anything.
import 'reflect-metadata/lite';
import { ConsoleOutputSink } from '@arbitro/adapters/console';
import {
  capoccioneModule,
  consoleModule,
  roomsModule,
  unoModule,
} from '@arbitro/adapters/inversify';
import { Container } from 'inversify';
import { CapoccioneProgram } from './capoccione/program.js';
import { diskFiles } from './host/files.js';
import { Host } from './host/identifiers.js';
import { openLineEditor } from './host/line-editor.js';
import { detectTerminal } from './host/terminal.js';
import { Runner } from './runner.js';
import { UnoProgram } from './uno/program.js';

/** The production wiring. Commands are bound by their own classes, when first asked for. */
export function createContainer(): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.load(consoleModule(), capoccioneModule(), unoModule(), roomsModule());
  container.bind(Host.ErrorSink).toDynamicValue(() => new ConsoleOutputSink(process.stderr));
  container.bind(Host.Files).toConstantValue(diskFiles);
  container.bind(Host.Terminal).toDynamicValue(detectTerminal);
  container.bind(Host.OpenLineEditor).toConstantValue(openLineEditor);
  container
    .bind(Host.LoadPrompts)
    .toConstantValue(async () => (await import('./host/clack-prompts.js')).clackPrompts);
  return container;
}

/** Runs one of the two bins, and gives its exit status. */
export function run(
  bin: 'uno' | 'capoccione',
  args: readonly string[],
  container = createContainer(),
): Promise<number> {
  const program = bin === 'uno' ? container.get(UnoProgram) : container.get(CapoccioneProgram);
  return container.get(Runner).run(bin, program, args);
}
