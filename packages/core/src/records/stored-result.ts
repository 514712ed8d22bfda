import { closeSync, copyFileSync, createReadStream, openSync, writeFileSync } from "node:fs";
import type { IpcEncoder } from "../data/arrow.js";
import type { Batch, Column } from "../data/batch.js";
import { type Row, rowsOf } from "../data/rows.js";
import { byteSizeOf, firstRows, sliceBatch } from "../data/select.js";
import { OWNER_ONLY } from "./journal.js";

const READ_CHUNK_BYTES = 1024 * 1024;

/** A result that can be read any number of times. It may hold only its first rows. */
export interface StoredResult {
  readonly columns: readonly Column[];
  /** The true count. */
  readonly rowCount: number;
  readonly batches: AsyncIterable<Batch>;
}

export async function headOf({ columns, batches }: StoredResult, limit: number): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of firstRows(columns, batches, limit))
    for (const row of rowsOf(columns, batch)) rows.push(row);
  return rows;
}

export function rereadable(read: () => AsyncIterator<Batch>): AsyncIterable<Batch> {
  return { [Symbol.asyncIterator]: read };
}

export async function* readArrowFile(
  path: string,
  onColumns?: (columns: readonly Column[]) => void,
): AsyncGenerator<Batch> {
  const bytes = createReadStream(path, { highWaterMark: READ_CHUNK_BYTES });
  try {
    const { columns, batches } = await (await import("../data/arrow.js")).decodeIpc(bytes);
    onColumns?.(columns);
    yield* batches;
  } finally {
    bytes.destroy();
  }
}

class ArrowFile {
  private constructor(
    private readonly descriptor: number,
    private readonly encoder: IpcEncoder,
  ) {}

  /** Results may hold secret columns, so only the owner may read them. */
  static async create(path: string, columns: readonly Column[]): Promise<ArrowFile> {
    const arrow = await import("../data/arrow.js");
    const descriptor = openSync(path, "w", OWNER_ONLY);
    return new ArrowFile(descriptor, new arrow.IpcEncoder(columns, (bytes) => writeFileSync(descriptor, bytes)));
  }

  append(batch: Batch): void {
    this.encoder.append(batch);
  }

  close(whole: boolean): void {
    try {
      if (whole) this.encoder.close();
    } finally {
      closeSync(this.descriptor);
    }
  }
}

export async function saveAsArrow(result: StoredResult, path: string): Promise<void> {
  if (result instanceof Spool && result.isOnDisk) return copyFileSync(result.path, path);
  const file = await ArrowFile.create(path, result.columns);
  let whole = false;
  try {
    for await (const batch of result.batches) file.append(batch);
    whole = true;
  } finally {
    file.close(whole);
  }
}

/** What a Binding's results may take. */
export interface MemoryBudget {
  bytes: number;
  /** Told of each batch that goes to or comes from the disk, and so is soon garbage. */
  readonly onPassing?: ((bytes: number) => void) | undefined;
}

/** Keeps a result's first `keep` rows: in memory while the Binding's budget lasts, and then as an Arrow file. */
export class Spool implements StoredResult {
  rowCount = 0;
  isOnDisk = false;
  readonly batches = rereadable(() => this.read());
  private held: Batch[] = [];
  private file: ArrowFile | undefined;

  constructor(
    readonly columns: readonly Column[],
    private readonly keep: number,
    readonly path: string,
    private readonly budget: MemoryBudget,
  ) {}

  async add(whole: Batch): Promise<void> {
    const wanted = this.keep - this.rowCount;
    this.rowCount += whole.length;
    if (wanted <= 0) return;
    const batch = sliceBatch(this.columns, whole, 0, wanted);
    if (this.file) {
      this.budget.onPassing?.(byteSizeOf(batch));
      return this.file.append(batch);
    }
    this.held.push(batch);
    this.budget.bytes -= byteSizeOf(batch);
    if (this.budget.bytes >= 0) return;
    this.file = await ArrowFile.create(this.path, this.columns);
    this.isOnDisk = true;
    for (const earlier of this.held.splice(0)) {
      this.file.append(earlier);
      this.budget.bytes += byteSizeOf(earlier);
    }
  }

  close(whole: boolean): void {
    const { file } = this;
    this.file = undefined;
    file?.close(whole);
  }

  private async *read(): AsyncGenerator<Batch> {
    if (!this.isOnDisk) return yield* this.held;
    for await (const batch of readArrowFile(this.path)) {
      this.budget.onPassing?.(byteSizeOf(batch));
      yield batch;
    }
  }
}
