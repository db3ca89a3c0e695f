/** The plain words for each error code of the operating system. */
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'part of this path is a file, not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EEXIST: 'it already exists, and is never overwritten',
  ELOOP: 'its symbolic links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'no space is left on the device',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the file system is read-only',
  EPIPE: 'its reader has gone',
};

/**
 * The error that the file and console adapters throw when they cannot read or write.
 * Its message is written for users.
 */
export class IoError extends Error {
  override readonly name = 'IoError';

  constructor(
    /** A path, or a name such as `<stdin>`. */
    readonly place: string,
    /** The cause in plain words. */
    readonly reason: string,
    /** The operating system's error code, such as `ENOENT`, if there is one. */
    readonly code?: string,
  ) {
    // An empty path is shown as a pair of quotes, so that the message still names it.
    super(`${place || '""'}: ${reason}`);
  }

  /** Turns an error of the operating system into an IoError that gives the cause in plain words. */
  static from(place: string, error: unknown): IoError {
    const { code = '', message = String(error) } = error as { code?: string; message?: string };
    return new IoError(place, REASONS[code] ?? message, code);
  }
}

/** Runs synchronous work. If the work fails, this throws an IoError that names the given place. */
export function withIoError<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw IoError.from(place, error);
  }
}
