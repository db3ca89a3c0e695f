// Nothing that a program starts outlives its case, even if the grader itself is stopped.
import { readdirSync, readFileSync } from 'node:fs';

export const MARK = 'ARBITRO_CASE';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const duties = new Set<() => void>();

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function bears(pid: number, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`${MARK}=${mark}`);
  } catch {
    return false;
  }
}

/** Kills a process group, and on Linux whatever has left it but still bears the mark in its environment. */
export function killFamily(leader: number, mark: string): void {
  kill(process.platform === 'win32' ? leader : -leader);
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').map(Number))
    if (pid > leader && bears(pid, mark)) kill(pid);
}

const doAll = (): void => duties.forEach((duty) => duty());

function stop(signal: NodeJS.Signals): void {
  doAll();
  process.off(signal, stop);
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function listen(method: 'on' | 'off'): void {
  for (const signal of SIGNALS) process[method](signal, stop);
  process[method]('exit', doAll);
}

let isListening = false;

/** Does a duty when the function that this gives is called, or when this process is stopped first. */
export function atTheLatest(duty: () => void): () => void {
  if (!isListening) listen('on');
  isListening = true;
  duties.add(duty);
  return () => {
    duty();
    duties.delete(duty);
    // Later, since a signal that has just arrived would be lost with its listener.
    setImmediate(() => {
      if (duties.size > 0) return;
      listen('off');
      isListening = false;
    });
  };
}
