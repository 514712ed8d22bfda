import { type Batch, isTemporalType } from "@dre/core/plugin";
import { cellName } from "../addresses.js";
import type { SheetColumn } from "../sheet/columns.js";
import type { Workbook } from "../workbook.js";
import { TEXT } from "./column-cells.js";
import { MAX_TEXT_LENGTH, tooLongError } from "./single-cells.js";

/** Bounds what is written between two waits for the compressor, however large a source's batches are. */
const MAX_CELLS_PER_RUN = 1 << 16;

/** Walks a table's rows in runs, since sheets and batches end in different places. Holds one batch. */
export class TableCursor {
  /** The next row of the current batch. */
  row = 0;
  private length = 0;
  private readonly batches: AsyncIterator<Batch>;

  constructor(
    batches: AsyncIterable<Batch>,
    private readonly columns: readonly SheetColumn[],
    private readonly workbook: Workbook,
  ) {
    this.batches = batches[Symbol.asyncIterator]();
  }

  /** How many rows can be written now. None means that the table has ended. */
  async available(): Promise<number> {
    this.workbook.host.signal.throwIfAborted();
    if (this.row === this.length) {
      const next = await this.batches.next();
      if (next.done) return 0;
      this.row = 0;
      this.length = next.value.length;
      for (const { cells, index } of this.columns) cells.load(next.value.vectors[index]!, this.length);
    }
    return Math.min(this.length - this.row, Math.ceil(MAX_CELLS_PER_RUN / this.columns.length));
  }

  /** Checks the next `count` rows, which are about to land on `sheet` from row `firstRow`. */
  inspect(sheet: string, firstRow: number, count: number): void {
    for (const column of this.columns) {
      const { cells } = column;
      if (cells.fellBack) this.warnOfFallback(column);
      if (!cells.hasText || cells.text.byteLength <= MAX_TEXT_LENGTH) continue;
      const { kinds, offsets } = cells;
      for (let row = this.row; row < this.row + count; row++) {
        if (kinds[row] !== TEXT || offsets[row + 1]! - offsets[row]! <= MAX_TEXT_LENGTH) continue;
        const { length } = cells.exactText(row);
        if (length <= MAX_TEXT_LENGTH) continue;
        const cell = cellName({ column: column.position, row: firstRow + row - this.row });
        throw tooLongError(`Sheet "${sheet}", cell ${cell}: the value of column "${column.name}"`, length);
      }
    }
  }

  async close(): Promise<void> {
    await this.batches.return?.();
  }

  private warnOfFallback({ place, cells: { type }, settings }: SheetColumn): void {
    const what = isTemporalType(type)
      ? "dates outside Excel's calendar"
      : `numbers that Excel cannot hold (${type.kind === "float" ? "NaN or infinite" : "over 15 digits, or out of range"})`;
    const total = settings.total && settings.total !== "count" ? " The column's total leaves them out." : "";
    this.workbook.warnOnce(`${place} has ${what}. They are written as text, without a number format.${total}`);
  }
}
