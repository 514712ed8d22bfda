import { dataViewOf, MAX_SCALAR_BYTES, type Speller } from "@dre/core/plugin";
import { type AsciiColumn, writeAsciiColumn } from "./ascii-columns.js";
import { MAX_NUMBER_GROWTH } from "./numbers.js";

/** Room for a batch's ASCII fields, which are written down their columns before the records are put together. */
export class Grid {
  private view: DataView = new DataView(new ArrayBuffer(0));
  private size = 0;

  /** Neighbouring ASCII fields become one writer, which serves until the next call. */
  join(writers: readonly (Speller | AsciiColumn)[], rows: number): Speller[] {
    const columns = writers.filter((writer) => typeof writer !== "function");
    // A value is spelt before it is measured. One that runs further over than this is refused.
    const stride = columns.reduce((size, { field }) => size + field.width, MAX_SCALAR_BYTES);
    const out = this.reserve(rows * stride + MAX_NUMBER_GROWTH);
    const joined: Speller[] = [];
    let runStart = 0;
    let start = 0;
    for (const [index, writer] of writers.entries()) {
      if (typeof writer === "function") {
        joined.push(writer);
        continue;
      }
      writeAsciiColumn(writer, { out, start, stride, rows });
      start += writer.field.width;
      if (typeof writers[index + 1] === "object") continue;
      joined.push(copier(out, runStart, start - runStart, stride));
      runStart = start;
    }
    return joined;
  }

  private reserve(size: number): DataView {
    if (size > this.size) this.view = dataViewOf(Buffer.alloc((this.size = size)));
    return this.view;
  }
}

/** Four words at a time, which share their checks. What that copies past the end is ASCII, and is written over. */
function copier(grid: DataView, start: number, size: number, stride: number): Speller {
  return (row, out, at) => {
    for (let from = start + row * stride, to = at, end = at + size; to < end; from += 32, to += 32) {
      out.setFloat64(to, grid.getFloat64(from, true), true);
      out.setFloat64(to + 8, grid.getFloat64(from + 8, true), true);
      out.setFloat64(to + 16, grid.getFloat64(from + 16, true), true);
      out.setFloat64(to + 24, grid.getFloat64(from + 24, true), true);
    }
    return at + size;
  };
}
