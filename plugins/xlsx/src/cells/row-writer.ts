// The hot loop: rows of cells to sheet XML, as bytes.
import { MAX_SCALAR_BYTES, writeDigits, writeFloat, writeInteger, writeScaled } from "@dre/core/plugin";
import type { PartWriter } from "../package/part-writer.js";
import { BOOLEAN, type ColumnCells, DOUBLE, EMPTY, MOMENT, SCALED, TEXT, WHOLE } from "./column-cells.js";
import { NOT_SHARED, type SharedStrings } from "./shared-strings.js";
import type { Slot, SlotFormula } from "./slot.js";
import { put, type Snippet, snippet } from "./snippet.js";
import { MAX_ESCAPED_BYTES, writeEscaped, writeTextElement } from "./text.js";

const ROW_OPEN = snippet('<row r="');
const ROW_CLOSE = snippet("</row>");
const FORMULA_CLOSE = snippet("</f><v>");
const FORMULA_ALONE_CLOSE = snippet("</f></c>");
const INLINE_CLOSE = snippet("</t></is></c>");
/** Exactly eight bytes. */
const VALUE_CLOSE = snippet("</v></c>").words[0]!;
const QUOTE = 0x22;
const ZERO = 0x30;
const POINT = 0x2e;
const ROW_TAG_BYTES = 32;
/** From this serial on (mid-1922), doubles lie further apart than 12 decimals do. */
const TWELVE_DECIMALS_FROM = 8192;

const rowDigits = new DataView(new ArrayBuffer(16));

/** Writes rows whose columns and formats are the same from one to the next. */
export class RowWriter {
  /** What follows the number in a row's tag. */
  private readonly rowTail: Snippet;
  /** The most that a row takes, apart from its text. */
  private readonly rowBytes: number;

  constructor(
    private readonly out: PartWriter,
    private readonly strings: SharedStrings,
    private readonly slots: readonly Slot[],
    rowAttributes = "",
  ) {
    this.rowTail = snippet(`${rowAttributes}>`);
    const cellBytes = slots.reduce((bytes, slot) => bytes + slot.tagBytes + MAX_SCALAR_BYTES, 0);
    this.rowBytes = ROW_TAG_BYTES + this.rowTail.length + cellBytes;
  }

  /** Writes `count` rows from sheet row `firstRow`, each slot reading on from its table's current row. */
  write(firstRow: number, count: number): void {
    for (const { cells, cursor, formula } of this.slots) {
      if (cells?.hasText && !formula) this.strings.lookUp(cells, cursor.row, cursor.row + count);
    }
    for (let offset = 0; offset < count; offset++) this.writeRow(firstRow + offset, offset);
  }

  private writeRow(sheetRow: number, offset: number): void {
    const { out, slots } = this;
    out.reserve(this.rowBytes);
    // The row's number and its closing quote fit one word, which every cell's address reuses.
    const numberLength = writeInteger(rowDigits, 0, sheetRow) + 1;
    rowDigits.setUint8(numberLength - 1, QUOTE);
    const numberWord = rowDigits.getFloat64(0, true);

    let { view } = out;
    let at = put(view, out.at, ROW_OPEN);
    view.setFloat64(at, numberWord, true);
    at = put(view, at + numberLength, this.rowTail);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]!;
      const { cells } = slot;
      const row = slot.cursor.row + offset;
      const kind = cells === undefined ? EMPTY : cells.kinds[row]!;
      const tags = sheetRow & 1 ? slot.oddTags : slot.evenTags;
      if (kind === EMPTY && tags.empty.length === 0 && slot.formula === undefined) continue;
      at = put(view, at, slot.open);
      view.setFloat64(at, numberWord, true);
      at += numberLength;

      if (slot.formula !== undefined || kind === TEXT) {
        out.at = at;
        if (slot.formula === undefined) this.writeText(cells!, tags.shared, tags.inline, row);
        else this.writeFormula(slot, slot.formula, tags.formula[kind]!, kind, row, sheetRow);
        ({ at, view } = out);
      } else if (kind === EMPTY) at = put(view, at, tags.empty);
      else {
        at = writeNumber(view, put(view, at, kind === BOOLEAN ? tags.boolean : tags.number), slot, kind, row);
        view.setFloat64(at, VALUE_CLOSE, true);
        at += 8;
      }
    }
    out.at = put(view, at, ROW_CLOSE);
  }

  private writeText(
    { text, offsets, stringIndexes }: ColumnCells,
    sharedTag: Snippet,
    inlineTag: Snippet,
    row: number,
  ): void {
    const { out } = this;
    const index = stringIndexes[row]!;
    if (index === NOT_SHARED) {
      const from = offsets[row]!;
      const to = offsets[row + 1]!;
      out.reserve((to - from) * MAX_ESCAPED_BYTES + this.rowBytes);
      const end = writeTextElement(out.view, put(out.view, out.at, inlineTag), text, from, to);
      out.at = put(out.view, end, INLINE_CLOSE);
    } else {
      this.closeValue(writeInteger(out.view, put(out.view, out.at, sharedTag), index));
    }
  }

  /** The column's own value is stored as the formula's result. */
  private writeFormula(slot: Slot, formula: SlotFormula, tag: Snippet, kind: number, row: number, sheetRow: number) {
    const { out } = this;
    const { texts, rowOffsets } = formula;
    let at = put(out.view, put(out.view, out.at, tag), texts[0]!);
    for (let i = 0; i < rowOffsets.length; i++) {
      at = put(out.view, writeInteger(out.view, at, sheetRow + rowOffsets[i]!), texts[i + 1]!);
    }
    out.at = put(out.view, at, kind === EMPTY ? FORMULA_ALONE_CLOSE : FORMULA_CLOSE);
    if (kind === TEXT) this.writeTextResult(slot.cells!, row);
    else if (kind !== EMPTY) this.closeValue(writeNumber(out.view, out.at, slot, kind, row));
  }

  private writeTextResult({ text, offsets }: ColumnCells, row: number): void {
    const { out } = this;
    out.reserve((offsets[row + 1]! - offsets[row]!) * MAX_ESCAPED_BYTES + this.rowBytes);
    this.closeValue(writeEscaped(out.view, out.at, text, offsets[row]!, offsets[row + 1]!));
  }

  private closeValue(at: number): void {
    this.out.view.setFloat64(at, VALUE_CLOSE, true);
    this.out.at = at + 8;
  }
}

function writeNumber(out: DataView, at: number, slot: Slot, kind: number, row: number): number {
  const cells = slot.cells!;
  const value = cells.values[row]!;
  if (kind === WHOLE || kind === BOOLEAN) return writeInteger(out, at, value);
  if (kind === SCALED) return writeScaled(out, at, Math.round(value * slot.unscaler), cells.scale);
  if (kind === DOUBLE || (kind === MOMENT && value < TWELVE_DECIMALS_FROM))
    return writeFloat(out, at, cells.values, row);
  return writeMoment(out, at, value);
}

/** Twelve decimals read back as the same double, and are far quicker to find than its shortest digits. */
function writeMoment(out: DataView, start: number, serial: number): number {
  const day = Math.floor(serial);
  const point = writeInteger(out, start, day);
  if (serial === day) return point;
  const decimals = Math.round((serial - day) * 1e12);
  const high = Math.floor(decimals / 1e6);
  out.setUint8(point, POINT);
  let end = writeDigits(out, writeDigits(out, point + 1, high, 6), decimals - high * 1e6, 6);
  while (out.getUint8(end - 1) === ZERO) end--;
  return end;
}
