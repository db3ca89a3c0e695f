/** Runs the work on one id in the order of asking, and work on different ids side by side. */
export class KeyedQueue {
  private readonly last = new Map<string, Promise<unknown>>();

  run<T>(id: string, work: () => Promise<T>): Promise<T> {
    const done = this.last.get(id)?.then(work, work) ?? work();
    this.last.set(id, done);
    return done.finally(() => this.last.get(id) === done && this.last.delete(id));
  }
}
