// Evaluation stays synchronous until a host function returns a promise, so most renders never touch the event loop.

export type Maybe<T> = T | Promise<T>;

export function after<T, R>(value: Maybe<T>, next: (value: T) => Maybe<R>): Maybe<R> {
  return value instanceof Promise ? value.then(next) : next(value);
}

export function attempt<T>(action: () => Maybe<T>, recover: (error: unknown) => T): Maybe<T> {
  try {
    const result = action();
    return result instanceof Promise ? result.catch(recover) : result;
  } catch (error) {
    return recover(error);
  }
}

/** Runs `step` for each index in order, until one gives a result. */
export function firstResult<R>(count: number, step: (index: number) => Maybe<R | undefined>): Maybe<R | undefined> {
  for (let index = 0; index < count; index++) {
    const result = step(index);
    if (result instanceof Promise) return resume(result, index + 1, count, step);
    if (result !== undefined) return result;
  }
  return undefined;
}

async function resume<R>(
  pending: Promise<R | undefined>,
  from: number,
  count: number,
  step: (index: number) => Maybe<R | undefined>,
): Promise<R | undefined> {
  let result = await pending;
  for (let index = from; result === undefined && index < count; index++) result = await step(index);
  return result;
}

export function mapInOrder<T, R>(items: readonly T[], convert: (item: T) => Maybe<R>): Maybe<R[]> {
  const results: R[] = [];
  const keep = (result: R): undefined => void results.push(result);
  return after(
    firstResult(items.length, (index) => after(convert(items[index]!), keep)),
    () => results,
  );
}
