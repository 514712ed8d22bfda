/** The store behind `Host.shared`. */
export class SharedValues {
  private readonly values = new Map<string, Promise<unknown>>();
  private readonly closers: (() => Promise<void>)[] = [];

  get<T>(key: string, create: () => Promise<T>, close?: (value: T) => Promise<void>): Promise<T> {
    const known = this.values.get(key);
    if (known) return known as Promise<T>;
    const created = create();
    this.values.set(key, created);
    created.catch(() => this.values.delete(key));
    if (close) this.closers.push(() => created.then(close));
    return created;
  }

  async close(): Promise<void> {
    this.values.clear();
    await Promise.allSettled(this.closers.splice(0).map((close) => close()));
  }
}
