import { UseCases } from '@arbitro/adapters/inversify';
import { IoError } from '@arbitro/adapters/text';
import type { LogReader, LogRules, LogWarning, Report, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { displayNameOf, LogOpener } from '../log-opener.js';
import type { CheckedLog } from './formats/format.js';

/** A file that has been opened for checking. */
export interface OpenFile {
  readonly path: string;
  readonly reader: LogReader;
}

export interface CheckResult {
  readonly log: CheckedLog;
  readonly warnings: readonly LogWarning[];
}

/** Runs a check on a file. If the file cannot be read, that is reported and not thrown. */
async function reportOn(
  path: string,
  check: (onWarning: (warning: LogWarning) => void) => Promise<Report>,
): Promise<CheckResult> {
  const warnings: LogWarning[] = [];
  try {
    const report = await check((warning) => {
      warnings.push(warning);
    });
    return { log: { path: displayNameOf(path), ...report }, warnings };
  } catch (thrown) {
    if (!(thrown instanceof IoError)) throw thrown;
    const error = { line: null, code: 'cannot-read', message: thrown.reason };
    return { log: { path: displayNameOf(path), status: 'unreadable', error }, warnings };
  }
}

/** Checks one file for `uno check`. */
@injectable()
export class FileChecker {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(LogOpener) private readonly logOpener: LogOpener,
  ) {}

  checkLog({ path, reader }: OpenFile, rules: LogRules): Promise<CheckResult> {
    return reportOn(path, (onWarning) => this.uno.checkLog(reader, { ...rules, onWarning }));
  }

  /** Grades another program's transcript. `logPath` is the log that it was made from, if known. */
  async checkTranscript(
    { path, reader }: OpenFile,
    logPath: string | undefined,
    rules: LogRules,
  ): Promise<CheckResult> {
    if (logPath !== undefined) {
      // If the log is unreadable, the report must name the log, and not the transcript.
      const result = await reportOn(logPath, () =>
        this.uno.checkLog(this.logOpener.open(logPath), rules),
      );
      if (result.log.status === 'unreadable') return result;
    }
    const log = logPath === undefined ? undefined : this.logOpener.open(logPath);
    return reportOn(path, (onWarning) =>
      this.uno.gradeTranscript(reader, { ...rules, log, onWarning }),
    );
  }
}
