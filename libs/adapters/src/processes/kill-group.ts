import { readdirSync, readFileSync } from 'node:fs';

/**
 * The environment variable that holds the id of a ProcessGroup. Child processes inherit it, so it
 * still identifies a process that has left its process group, as a daemon does.
 */
export const GROUP_ID_VARIABLE = 'ARBITRO_CASE';

function killIfRunning(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // The process has already ended.
  }
}

function hasGroupId(pid: number, groupId: string): boolean {
  try {
    const environment = readFileSync(`/proc/${pid}/environ`, 'latin1');
    return environment.includes(`${GROUP_ID_VARIABLE}=${groupId}`);
  } catch {
    // The process has ended, or it belongs to another user.
    return false;
  }
}

/** Kills a process group. On Linux, it also kills the processes that have left the group. */
export function killGroup(leaderPid: number, groupId: string): void {
  // A negative pid stands for the whole group. On Windows, only the leader can be killed.
  killIfRunning(process.platform === 'win32' ? leaderPid : -leaderPid);
  if (process.platform !== 'linux') return;

  const laterPids = readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > leaderPid);
  for (const pid of laterPids) if (hasGroupId(pid, groupId)) killIfRunning(pid);
}
