// Node preloads this into a job. When the job exits, its peak resident memory goes into PEAK_FILE.
import { readFileSync, writeFileSync } from 'node:fs';

function peakKibibytes(): string {
  if (process.platform !== 'linux') return `${process.resourceUsage().maxRSS}`;
  // On Linux, maxRSS starts at the size of the parent process. VmHWM counts only this program.
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]!;
}

process.on('exit', () => writeFileSync(process.env['PEAK_FILE']!, peakKibibytes()));
