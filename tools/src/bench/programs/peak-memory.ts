// Preloaded into a process, to leave its peak resident memory (in KiB) in a file.
import { readFileSync, writeFileSync } from 'node:fs';

// On Linux maxRSS starts from the parent's size at the fork, while VmHWM is this program's own.
const peak = (): string =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]!
    : `${process.resourceUsage().maxRSS}`;

process.on('exit', () => writeFileSync(process.env['PEAK_FILE']!, peak()));
