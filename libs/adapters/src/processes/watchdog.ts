import { spawn } from 'node:child_process';
import { GROUP_ID_VARIABLE } from './kill-group.js';

/**
 * The script first reads the pid of the group's leader. Its second `read` returns only when its
 * input closes, which happens when our process ends. Then it does the same as `killGroup`, and
 * deletes the temporary folder. `$1` is the group's environment entry, and `$2` is the folder.
 */
const SCRIPT = `
  read -r leader; read -r end
  kill -s KILL -- \${leader:+-$leader} $(grep -lsF "$1" /proc/[0-9]*/environ | cut -d / -f 3)
  rm -rf -- "$2"`;

/** The script's `$0`, by which a person can recognise it in a list of processes. */
const SCRIPT_NAME = 'arbitro-guard';

export interface Watchdog {
  /** Tells the watchdog which process group it has to kill. */
  watch(leaderPid: number): void;
  /** Ends the watchdog, which then cleans nothing up. */
  stop(): void;
}

/**
 * Starts a small process that cleans up a ProcessGroup if we cannot, for example after a SIGKILL.
 */
export function startWatchdog(groupId: string, temporaryFolder: string): Watchdog {
  const environmentEntry = `${GROUP_ID_VARIABLE}=${groupId}`;
  const shell = spawn('/bin/sh', ['-c', SCRIPT, SCRIPT_NAME, environmentEntry, temporaryFolder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // If there is no shell, as on Windows, commands run without a watchdog.
  shell.on('error', () => {});
  shell.stdin?.on('error', () => {});
  return {
    watch(leaderPid) {
      shell.stdin?.write(`${leaderPid}\n`);
    },
    stop() {
      if (shell.pid) shell.kill('SIGKILL');
    },
  };
}
