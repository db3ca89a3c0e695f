// The work that would stall the event loop. It runs in worker threads.
import { MemoryLogReader } from '@arbitro/adapters/memory';
import type { LogOptions, Report, Uno } from '@arbitro/domain-uno';
import { unoWith } from './own-rules.js';

let uno: Uno<string> | undefined;

export const LOG_JOBS = {
  async checkLog(log: Uint8Array, options: LogOptions, rulesFrom?: string): Promise<Report> {
    uno ??= await unoWith(rulesFrom);
    return uno.checkLog(new MemoryLogReader(log), options);
  },
};
