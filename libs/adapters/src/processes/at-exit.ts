/**
 * The signals with which a person or a supervisor stops a command. The watchdog covers all others.
 */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const tasks = new Set<() => void>();
let isListening = false;

function runTasks(): void {
  for (const task of tasks) task();
}

function onStopSignal(signal: NodeJS.Signals): void {
  runTasks();
  // A listener keeps a signal from ending the process. If ours was the only one, we send the
  // signal again, so that the process ends as it would have without us.
  process.off(signal, onStopSignal);
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function startListening(): void {
  if (isListening) return;
  for (const signal of STOP_SIGNALS) process.on(signal, onStopSignal);
  process.on('exit', runTasks);
  isListening = true;
}

function stopListeningIfIdle(): void {
  if (tasks.size > 0) return;
  for (const signal of STOP_SIGNALS) process.off(signal, onStopSignal);
  process.off('exit', runTasks);
  isListening = false;
}

/**
 * Runs a task when this process exits or is told to stop. Returns a function that cancels the task.
 */
export function runAtExit(task: () => void): () => void {
  startListening();
  tasks.add(task);
  return () => {
    tasks.delete(task);
    // If we removed the listeners at once, a signal that has just arrived would be lost.
    setImmediate(stopListeningIfIdle);
  };
}
