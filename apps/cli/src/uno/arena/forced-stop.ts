// Node runs a signal's listener only between two pieces of JavaScript. So a process that catches
// Ctrl-C cannot be stopped with it while a team's rule is in an endless loop.
import { spawn } from 'node:child_process';

/** How long the arena has to write its report after a signal. */
const GRACE_SECONDS = 3;

const MESSAGE = 'uno: the arena did not stop, and was killed. A rule may be in an endless loop.';

/** The shell waits in `read`, which also ends when our process does. `$1` is the message. */
const SCRIPT = `
  trap 'sleep ${GRACE_SECONDS} 2>&-; printf "\\n%s\\n" "$1" >&2; kill -s KILL $PPID; exit' INT TERM
  read -r end`;

/**
 * Starts a shell in our process group, where it gets the same Ctrl-C as we do. It then kills our
 * process, unless the returned function is called in time.
 */
export function forceStopAfterSignal(): () => void {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'arbitro-forced-stop', MESSAGE], {
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  // If there is no shell, as on Windows, the arena runs without this protection.
  shell.on('error', () => {});
  return () => {
    if (shell.pid) shell.kill('SIGKILL');
  };
}
