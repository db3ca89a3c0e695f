import type { BotOptions } from '@arbitro/adapters/arena';
import type { ImportModule } from '@arbitro/adapters/file';
import type { ProcessOptions } from '@arbitro/adapters/grading';
import type { OutputSink } from '@arbitro/domain-uno';
import type { Contestant } from '@arbitro/domain-uno/arena';
import type { ProgramUnderTest } from '@arbitro/domain-uno/grading';
import type { ServiceIdentifier } from 'inversify';
import type { MastroOf } from '../capoccione/play-options.js';
import type { Files } from './files.js';
import type { LineEditor } from './line-editor.js';
import type { Prompts } from './prompts.js';
import type { Terminal } from './terminal.js';

export type ProgramFactory = (
  command: readonly string[],
  options: ProcessOptions,
) => Promise<ProgramUnderTest>;

/** Makes a bot of the arena from a module's path, or a command line. */
export type BotOf = (text: string, options: BotOptions) => Promise<Contestant & { close(): void }>;

/** What the commands need from the machine, besides the domains' ports. */
export const Host = {
  // These make the adapters that only the command line can name.
  BotOf: Symbol('BotOf') as ServiceIdentifier<BotOf>,
  Files: Symbol('Files') as ServiceIdentifier<Files>,
  MastroOf: Symbol('MastroOf') as ServiceIdentifier<MastroOf>,
  ProgramFactory: Symbol('ProgramFactory') as ServiceIdentifier<ProgramFactory>,

  ImportModule: Symbol('ImportModule') as ServiceIdentifier<ImportModule>,
  ErrorSink: Symbol('ErrorSink') as ServiceIdentifier<OutputSink>,
  Terminal: Symbol('Terminal') as ServiceIdentifier<Terminal>,
  OpenLineEditor: Symbol('OpenLineEditor') as ServiceIdentifier<() => Promise<LineEditor>>,
  LoadPrompts: Symbol('LoadPrompts') as ServiceIdentifier<() => Promise<Prompts>>,
};
