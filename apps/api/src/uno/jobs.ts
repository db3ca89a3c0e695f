// The work that would stall the event loop. It runs in worker threads.
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { checkLog, type LogOptions, type Report } from '@arbitro/domain-uno';

export const LOG_JOBS = {
  checkLog: (log: Uint8Array, options: LogOptions): Promise<Report> =>
    checkLog(new MemoryLogReader(log), options),
};
