import type { OutputSink } from '@arbitro/domain-uno';
import type { ServiceIdentifier } from 'inversify';
import type { Files } from './files.js';
import type { LineEditor } from './line-editor.js';
import type { Prompts } from './prompts.js';
import type { Terminal } from './terminal.js';

/** What the commands need from the machine, besides the domains' ports. */
export const Host = {
  ErrorSink: Symbol('ErrorSink') as ServiceIdentifier<OutputSink>,
  Files: Symbol('Files') as ServiceIdentifier<Files>,
  Terminal: Symbol('Terminal') as ServiceIdentifier<Terminal>,
  OpenLineEditor: Symbol('OpenLineEditor') as ServiceIdentifier<() => Promise<LineEditor>>,
  LoadPrompts: Symbol('LoadPrompts') as ServiceIdentifier<() => Promise<Prompts>>,
};
