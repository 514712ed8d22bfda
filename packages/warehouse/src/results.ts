import { type Batch, type Column, DreError, firstRows, type ResultStream } from "@dre/core/plugin";

/**
 * Fetches each page while the one before it is in use, and no further ahead. `after` gives undefined for the last
 * page, and its signal aborts when the rest are abandoned.
 */
export async function* readAhead<Page>(
  first: Page,
  after: (page: Page, abandoned: AbortSignal) => Promise<Page> | undefined,
): AsyncGenerator<Page> {
  const controller = new AbortController();
  try {
    for (let page: Page | undefined = first; page !== undefined; ) {
      const next: Promise<Page> | undefined = after(page, controller.signal);
      // Its failure is raised when its turn comes.
      next?.catch(() => {});
      yield page;
      page = await next;
    }
  } finally {
    controller.abort();
  }
}

export interface Extent {
  readonly limit: number;
  /** How many rows the warehouse says there are. Fewer, or more, is a failure. */
  readonly total?: number | undefined;
}

export function resultOf(
  columns: readonly Column[],
  batches: AsyncIterable<Batch>,
  { limit, total }: Extent,
): ResultStream {
  async function* counted(): AsyncGenerator<Batch> {
    let rows = 0;
    for await (const batch of batches) {
      rows += batch.length;
      yield batch;
    }
    if (total === undefined || rows === total || rows === limit) return;
    throw new DreError(`The result has ${total} rows, but ${rows} arrived.`, { kind: "connection" });
  }
  return { columns, batches: firstRows(columns, counted(), limit) };
}
