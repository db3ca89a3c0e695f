// This job would block the event loop, so it runs in worker threads.
import { MemoryLogReader } from '@arbitro/adapters/memory';
import type { LogOptions, Report, Uno } from '@arbitro/domain-uno';
import { loadUno } from './load-uno.js';

let uno: Uno<string> | undefined;

export const LOG_JOBS = {
  async checkLog(log: Uint8Array, options: LogOptions, rulesFrom?: string): Promise<Report> {
    uno ??= await loadUno(rulesFrom);
    return uno.checkLog(new MemoryLogReader(log), options);
  },
};
