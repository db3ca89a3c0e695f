// Nothing that a program starts outlives its use, however this process ends.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export const MARK = 'ARBITRO_CASE';

/** The ways in which a person or a supervisor stops a command. Any other is left to a guard. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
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

/** Its input ends only when this process does. Then it does as `killFamily`, and removes the folder. */
const GUARD = `
  read -r leader; read -r end
  kill -s KILL -- \${leader:+-$leader} $(grep -lsF "$1" /proc/[0-9]*/environ | cut -d / -f 3)
  rm -rf -- "$2"`;

export interface Guard {
  watch(leader: number): void;
  dismiss(): void;
}

/** A small process that clears up if this one gets no chance to, as at SIGKILL. */
export function postGuard(mark: string, folder: string): Guard {
  const guard = spawn('/bin/sh', ['-c', GUARD, 'arbitro-guard', `${MARK}=${mark}`, folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // Where there is no shell, as on Windows, programs run unguarded.
  guard.on('error', () => {}).stdin?.on('error', () => {});
  return {
    watch: (leader) => void guard.stdin?.write(`${leader}\n`),
    dismiss: () => void (guard.pid && guard.kill('SIGKILL')),
  };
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
