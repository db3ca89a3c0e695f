import { Ports } from '@arbitro/adapters/inversify';
import type { LogError, LogReader, LogWarning } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { toDisplayPath } from '../host/file-names.js';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import { STDIN } from '../messages.js';

export const displayNameOf = (path: string): string => (path === '-' ? STDIN : toDisplayPath(path));

export const describeError = (path: string, { line, message, code }: LogError): string =>
  `${displayNameOf(path)}:${line}: ${message} [${code}]`;

export const describeWarning = (path: string, { line, message }: LogWarning): string =>
  `${displayNameOf(path)}:${line}: warning: ${message}`;

/** Opens a log by its path, where `-` is standard input. */
@injectable()
export class LogOpener {
  constructor(
    @inject(Ports.LogReader) private readonly stdin: LogReader,
    @inject(Host.Files) private readonly files: Files,
  ) {}

  open(path: string): LogReader {
    return path === '-' ? this.stdin : this.files.openLog(path);
  }
}
