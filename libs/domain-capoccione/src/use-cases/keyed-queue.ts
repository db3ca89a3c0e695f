/** Runs tasks with the same key one after another, and tasks with different keys concurrently. */
export class KeyedQueue {
  private readonly lastTaskByKey = new Map<string, Promise<unknown>>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const previous = this.lastTaskByKey.get(key);
    // The task runs whether the previous one succeeds or fails.
    const result = previous ? previous.then(task, task) : task();
    this.lastTaskByKey.set(key, result);
    return result.finally(() => {
      const isQueueEmpty = this.lastTaskByKey.get(key) === result;
      if (isQueueEmpty) this.lastTaskByKey.delete(key);
    });
  }
}
