/**
 * Runs tasks that have the same key one after another, and tasks with different keys concurrently.
 */
export class KeyedQueue {
  private readonly lastTasks = new Map<string, Promise<unknown>>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const previous = this.lastTasks.get(key);
    // The task runs whether the previous one succeeds or fails.
    const current = previous ? previous.then(task, task) : task();
    this.lastTasks.set(key, current);
    return current.finally(() => {
      if (this.lastTasks.get(key) === current) this.lastTasks.delete(key);
    });
  }
}
