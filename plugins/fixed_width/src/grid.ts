import { dataViewOf, MAX_SCALAR_BYTES, type Speller } from "@dre/core/plugin";
import { type AsciiColumn, writeAsciiColumn } from "./ascii-columns.js";
import { MAX_NUMBER_GROWTH } from "./numbers.js";

/** What `copier` moves at a time. */
const STEP_BYTES = 32;
/** No row writer goes further than this past the end of its field. */
export const MAX_OVERRUN = STEP_BYTES;

/** Room for a batch's ASCII fields, which are written down their columns before the records are put together. */
export class Grid {
  private view: DataView = new DataView(new ArrayBuffer(0));

  /** Writes the ASCII fields now. Each run of them becomes one writer that copies it, and serves until the next call. */
  layOut(writers: readonly (Speller | AsciiColumn)[], rows: number): Speller[] {
    const columns = writers.filter((writer) => typeof writer !== "function");
    // A value is spelt before it is measured, so rows lie apart. Only a number field's can reach the next row, and
    // that fails the output.
    const stride = columns.reduce((size, { field }) => size + field.width, MAX_SCALAR_BYTES);
    const out = this.reserve(rows * stride + MAX_NUMBER_GROWTH);
    const rowWriters: Speller[] = [];
    let runStart = 0;
    let start = 0;
    for (const [index, writer] of writers.entries()) {
      if (typeof writer === "function") {
        rowWriters.push(writer);
        continue;
      }
      writeAsciiColumn(writer, { out, start, stride, rows });
      start += writer.field.width;
      if (typeof writers[index + 1] === "object") continue;
      rowWriters.push(copier(out, runStart, start - runStart, stride));
      runStart = start;
    }
    return rowWriters;
  }

  private reserve(size: number): DataView {
    if (size > this.view.byteLength) this.view = dataViewOf(Buffer.alloc(size));
    return this.view;
  }
}

/** Four words at a time, which share their checks. What that copies past the end is ASCII, and is written over. */
function copier(grid: DataView, start: number, size: number, stride: number): Speller {
  return (row, out, at) => {
    for (let from = start + row * stride, to = at, end = at + size; to < end; from += STEP_BYTES, to += STEP_BYTES) {
      out.setFloat64(to, grid.getFloat64(from, true), true);
      out.setFloat64(to + 8, grid.getFloat64(from + 8, true), true);
      out.setFloat64(to + 16, grid.getFloat64(from + 16, true), true);
      out.setFloat64(to + 24, grid.getFloat64(from + 24, true), true);
    }
    return at + size;
  };
}
