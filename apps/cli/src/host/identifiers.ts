import type { BotOptions } from '@arbitro/adapters/arena';
import type { ImportModule } from '@arbitro/adapters/file';
import type { ProcessOptions } from '@arbitro/adapters/grading';
import type { OutputSink } from '@arbitro/domain-uno';
import type { Contestant } from '@arbitro/domain-uno/arena';
import type { ProgramUnderTest } from '@arbitro/domain-uno/grading';
import type { ServiceIdentifier } from 'inversify';
import type { MastroFactory } from '../capoccione/game-arguments.js';
import type { Files } from './files.js';
import type { LineEditor } from './line-editor.js';
import type { Prompts } from './prompts.js';
import type { Terminal } from './terminal.js';

/** Makes the adapter that runs a program for the grader. */
export type ProgramFactory = (
  command: readonly string[],
  options: ProcessOptions,
) => Promise<ProgramUnderTest>;

/** Makes a bot for the arena from a module's path or from a command line. */
export type BotFactory = (
  text: string,
  options: BotOptions,
) => Promise<Contestant & { close(): void }>;

/** The container's identifiers for what the commands need in addition to the domains' ports. */
export const Host = {
  // These create adapters that depend on the command's arguments, such as a path.
  BotFactory: Symbol('BotFactory') as ServiceIdentifier<BotFactory>,
  Files: Symbol('Files') as ServiceIdentifier<Files>,
  MastroFactory: Symbol('MastroFactory') as ServiceIdentifier<MastroFactory>,
  ProgramFactory: Symbol('ProgramFactory') as ServiceIdentifier<ProgramFactory>,

  ImportModule: Symbol('ImportModule') as ServiceIdentifier<ImportModule>,
  ErrorSink: Symbol('ErrorSink') as ServiceIdentifier<OutputSink>,
  Terminal: Symbol('Terminal') as ServiceIdentifier<Terminal>,
  OpenLineEditor: Symbol('OpenLineEditor') as ServiceIdentifier<() => Promise<LineEditor>>,
  LoadPrompts: Symbol('LoadPrompts') as ServiceIdentifier<() => Promise<Prompts>>,
};
