// A field of ASCII takes as many bytes in every row, so a whole column of it is written in one loop, with one kind of
// value and few calls. Each loop hands the values that do not fit to `otherwise`.
import { copyBytes, dataViewOf, isNull, MAX_SCALAR_BYTES, type Speller, type Vector } from "@dre/core/plugin";
import type { Field } from "./field.js";
import { MAX_NUMBER_GROWTH, startsWithSign } from "./numbers.js";
import { copyWords, fill, WORD_BYTES, wordOf } from "./words.js";

const ZERO = 0x30;

/**
 * Where a field's rows go: the first at `start`, and each `stride` bytes after the one before. A write may run on into
 * the next field, so fields are written from left to right.
 */
export interface Slots {
  readonly out: DataView;
  readonly start: number;
  readonly stride: number;
  readonly rows: number;
}

/** One batch of a field whose values and fills are all ASCII. */
export interface AsciiColumn {
  readonly field: Field;
  readonly vector: Vector;
  readonly spell: Speller;
  readonly signGoesFirst: boolean;
  readonly otherwise: Speller;
}

export function writeAsciiColumn(column: AsciiColumn, slots: Slots): void {
  const { field, vector } = column;
  if (vector.offsets) writeTexts(column, vector.offsets, slots);
  else if (field.align === "left") writeScalarsOnLeft(column, slots);
  else writeScalarsOnRight(column, slots);
  if (vector.validity) writeNulls(column, slots);
}

function writeScalarsOnLeft({ field, vector, spell, otherwise }: AsciiColumn, { out, start, stride, rows }: Slots) {
  const { width } = field;
  const pad = wordOf(field.pad);
  for (let row = 0, at = start; row < rows; row++, at += stride) {
    if (isNull(vector, row)) continue;
    const end = spell(row, out, at);
    if (end > at + width) otherwise(row, out, at);
    else fill(out, end, at + width - end, pad);
  }
}

/** Spelt after a field's worth of fill, so that the field is the same number of bytes to copy whatever the value. */
function writeScalarsOnRight(column: AsciiColumn, { out, start, stride, rows }: Slots) {
  const { field, vector, spell, signGoesFirst, otherwise } = column;
  const { width } = field;
  // Filled to its end: what follows a value shares a double with it, and must not spell a NaN.
  const padded = dataViewOf(Buffer.allocUnsafe(width + MAX_SCALAR_BYTES + MAX_NUMBER_GROWTH).fill(field.pad));
  for (let row = 0, at = start; row < rows; row++, at += stride) {
    if (isNull(vector, row)) continue;
    const size = spell(row, padded, width) - width;
    if (size > width) {
      otherwise(row, out, at);
      continue;
    }
    copyWords(padded, size, width, out, at);
    if (signGoesFirst && startsWithSign(padded, width)) {
      out.setUint8(at + width - size, ZERO);
      out.setUint8(at, padded.getUint8(width));
    }
  }
}

function writeTexts(
  { field, vector, otherwise }: AsciiColumn,
  offsets: Int32Array,
  { out, start, stride, rows }: Slots,
) {
  const { width } = field;
  const pad = wordOf(field.pad);
  const alignsLeft = field.align === "left";
  const words = dataViewOf(vector.data);
  const lastWholeWord = vector.data.length - WORD_BYTES;
  for (let row = 0, at = start, end = offsets[0]!; row < rows; row++, at += stride) {
    const from = end;
    end = offsets[row + 1]!;
    const gap = width - (end - from);
    if (gap < 0) {
      if (!isNull(vector, row)) otherwise(row, out, at);
      continue;
    }
    const to = alignsLeft ? at : fill(out, at, gap, pad);
    const next =
      end > lastWholeWord ? copyBytes(words, from, end, out, to) : copyWords(words, from, end - from, out, to);
    if (alignsLeft) fill(out, next, gap, pad);
  }
}

function writeNulls({ field, vector }: AsciiColumn, { out, start, stride, rows }: Slots): void {
  const nullFill = wordOf(field.nullFill);
  for (let row = 0; row < rows; row++) if (isNull(vector, row)) fill(out, start + row * stride, field.width, nullFill);
}
