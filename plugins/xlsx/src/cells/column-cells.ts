// What each value becomes in Excel. It is decided a column at a time, so that the row loop knows nothing of types.
import {
  bitAt,
  type DataType,
  dataViewOf,
  SECONDS_PER_DAY,
  safeInt64,
  safeInt128,
  shortestFloat32,
  smallIntegerView,
  TickReader,
  textReaderFor,
  types,
  type Vector,
  vectorFromValues,
  viewOf,
  zoneOffset,
} from "@dre/core/plugin";

// The kinds of cell. The first four are numbers, and differ in how their digits are best written.
export const EMPTY = 0;
export const WHOLE = 1;
/** Exact with the column's `scale` decimals. */
export const SCALED = 2;
export const DOUBLE = 3;
/** A date's serial with a fraction of a day. */
export const MOMENT = 4;
export const BOOLEAN = 5;
export const TEXT = 6;

export function isNumberCell(kind: number): boolean {
  return kind !== EMPTY && kind < BOOLEAN;
}

const EXCEL_DIGITS = 15;
const DIGITS_LIMIT = 10 ** EXCEL_DIGITS;
const SMALLEST_NUMBER = 2.2250738585072014e-308;
const MAX_SCALED_PLACES = 9;
/** Dividing by a power of ten up to this one rounds just once. */
const MAX_EXACT_POWER = 22;

/** The serial of 1970-01-01, and the first that a date may have: 1 March 1900, or 1 January 1904. */
const system1900 = { epoch: 25_569, first: 61 };
const system1904 = { epoch: 24_107, first: 0 };
/** In days since 1970. Excel rounds to the millisecond, so the last instants of 9999 are beyond it. */
const END_OF_DATES = 2_932_897 - 0.0005 / SECONDS_PER_DAY;

interface CellRules {
  readonly date1904: boolean;
  /** A decimal with too many digits becomes the nearest number, if its whole part fits. */
  readonly nearest: boolean;
}

/** A value, a string's number and a kind. */
const BYTES_PER_CELL = 8 + 4 + 1;
const NOTHING = {
  bytes: new Uint8Array(0),
  doubles: new Float64Array(0),
  integers: new Int32Array(0),
  text: new DataView(new ArrayBuffer(0)),
};

/** One column of the current batch, as cells. Its arrays are reused from batch to batch. */
export class ColumnCells {
  kinds: Uint8Array = NOTHING.bytes;
  /** For numbers, dates and booleans. */
  values: Float64Array = NOTHING.doubles;
  /** For TEXT cells: row `i` lies from `offsets[i]` to `offsets[i + 1]`. */
  text: DataView = NOTHING.text;
  offsets: Int32Array = NOTHING.integers;
  /** For TEXT cells: their numbers among the shared strings, once looked up. */
  stringIndexes: Int32Array = NOTHING.integers;
  /** How many of its latest strings were new to that table. */
  misses = 0;
  hasText = false;
  /** Whether this batch has a number or a date that had to become text. */
  fellBack = false;
  readonly scale: number;
  private vector: Vector | undefined;
  private readText: ((row: number) => string) | undefined;

  constructor(
    readonly type: DataType,
    private readonly rules: CellRules,
  ) {
    this.scale = type.kind === "decimal" ? type.scale : 0;
  }

  load(vector: Vector, length: number): void {
    if (length > this.kinds.length) {
      // One allocation, from Node's pool when it is small. Its buffers start on 8-byte boundaries.
      const { buffer, byteOffset } = Buffer.allocUnsafe(length * BYTES_PER_CELL);
      this.values = new Float64Array(buffer, byteOffset, length);
      this.stringIndexes = new Int32Array(buffer, byteOffset + length * 8, length);
      this.kinds = new Uint8Array(buffer, byteOffset + length * 12, length);
    }
    this.vector = vector;
    this.readText = undefined;
    this.readValues(vector, length);
    const { validity } = vector;
    if (validity) for (let row = 0; row < length; row++) if (!bitAt(validity, row)) this.kinds[row] = EMPTY;

    this.fellBack = this.hasText = false;
    if (this.type.kind === "text" || this.type.kind === "json") this.useText(vector);
    else if (this.kinds.subarray(0, length).includes(TEXT)) this.settleByText(length);
  }

  /**
   * A value's exact text, whatever cell it became. V8 would put a function that `load` assigned to a field in its old
   * generation, where it would keep each batch alive until a full collection.
   */
  exactText(row: number): string {
    return (this.readText ??= textReaderFor(this.type, this.vector!))(row);
  }

  /** The quick pass. It leaves as TEXT whatever it cannot settle. */
  private readValues(vector: Vector, length: number): void {
    const { type, kinds, values } = this;
    const dates = this.rules.date1904 ? system1904 : system1900;
    switch (type.kind) {
      case "boolean":
        kinds.fill(BOOLEAN, 0, length);
        for (let row = 0; row < length; row++) values[row] = Number(bitAt(vector.data, row));
        return;
      case "integer":
        if (type.bits === 64) return readInt64s(this, viewOf(vector, Int32Array), length, type.signed);
        kinds.fill(WHOLE, 0, length);
        return copyValues(values, viewOf(vector, smallIntegerView(type.bits, type.signed)), length);
      case "float":
        copyValues(
          values,
          viewOf<Record<number, number>>(vector, type.bits === 32 ? Float32Array : Float64Array),
          length,
        );
        return readFloats(this, length, type.bits === 32);
      case "decimal":
        if (type.scale > MAX_EXACT_POWER) break;
        return readDecimals(this, viewOf(vector, Int32Array), length);
      case "date":
        return readDates(this, viewOf(vector, Int32Array), length, dates);
      case "time":
        return readTimes(this, new TickReader(vector, type.unit), length);
      case "timestamp":
        return readTimestamps(this, new TickReader(vector, type.unit), length, type.zone, dates);
    }
    kinds.fill(TEXT, 0, length);
  }

  /** The slow pass, over each unsettled value's exact text: a decimal may still be a number, and the rest is text. */
  private settleByText(length: number): void {
    const { type, kinds } = this;
    const isDecimal = type.kind === "decimal" || type.kind === "numeric";
    let texts: string[] | undefined;
    for (let row = 0; row < length; row++) {
      if (kinds[row] !== TEXT) continue;
      const text = this.exactText(row);
      if (isDecimal && fitsExcel(text, this.rules.nearest || type.kind === "numeric")) {
        kinds[row] = DOUBLE;
        this.values[row] = Number(text);
      } else (texts ??= Array<string>(length).fill(""))[row] = text;
    }
    if (!texts) return;
    this.fellBack = type.kind !== "binary";
    this.useText(vectorFromValues({ name: "", type: types.text }, texts));
  }

  private useText({ data, offsets }: Vector): void {
    this.text = dataViewOf(data);
    this.offsets = offsets!;
    this.hasText = true;
  }
}

function fitsExcel(decimal: string, nearest: boolean): boolean {
  const match = /^-?0*(\d*)(?:\.(\d*[1-9])?0*)?$/.exec(decimal);
  if (!match) return false;
  const [, whole = "", fraction = ""] = match;
  if (whole === "" && fraction !== "" && Math.abs(Number(decimal)) < SMALLEST_NUMBER) return false;
  const digits = whole === "" ? fraction.replace(/^0+/, "").length : whole.length + fraction.length;
  return (nearest ? whole.length : digits) <= EXCEL_DIGITS;
}

function copyValues(values: Float64Array, source: Record<number, number>, length: number): void {
  values.set((source as Float64Array).subarray(0, length));
}

function readInt64s({ kinds, values }: ColumnCells, words: Int32Array, length: number, signed: boolean): void {
  const lowest = signed ? -DIGITS_LIMIT : -1;
  for (let row = 0; row < length; row++) {
    const value = safeInt64(words, row * 2);
    values[row] = value;
    kinds[row] = value > lowest && value < DIGITS_LIMIT ? WHOLE : TEXT;
  }
}

function readFloats({ kinds, values }: ColumnCells, length: number, single: boolean): void {
  for (let row = 0; row < length; row++) {
    if (single) values[row] = shortestFloat32(values[row]!);
    kinds[row] = Number.isFinite(values[row]) ? DOUBLE : TEXT;
  }
}

function readDecimals({ kinds, values, scale }: ColumnCells, words: Int32Array, length: number): void {
  const divisor = Number(`1e${scale}`);
  const kind = scale <= MAX_SCALED_PLACES ? SCALED : DOUBLE;
  for (let row = 0; row < length; row++) {
    const unscaled = safeInt128(words, row * 4);
    values[row] = unscaled / divisor;
    kinds[row] = Math.abs(unscaled) < DIGITS_LIMIT ? kind : TEXT;
  }
}

type DateSystem = typeof system1900;

function readDates({ kinds, values }: ColumnCells, days: Int32Array, length: number, system: DateSystem): void {
  for (let row = 0; row < length; row++) {
    const serial = days[row]! + system.epoch;
    values[row] = serial;
    kinds[row] = serial >= system.first && days[row]! < END_OF_DATES ? WHOLE : TEXT;
  }
}

function readTimes({ kinds, values }: ColumnCells, ticks: TickReader, length: number): void {
  kinds.fill(DOUBLE, 0, length);
  for (let row = 0; row < length; row++) {
    ticks.read(row);
    values[row] = (ticks.seconds + ticks.nanos / 1e9) / SECONDS_PER_DAY;
  }
}

function readTimestamps(
  cells: ColumnCells,
  ticks: TickReader,
  length: number,
  zone: string | null,
  system: DateSystem,
) {
  const { kinds, values } = cells;
  const offsetAt = zone === null ? undefined : zoneOffset(zone);
  for (let row = 0; row < length; row++) {
    ticks.read(row);
    const seconds = ticks.seconds + (offsetAt?.(ticks.seconds) ?? 0);
    const day = Math.floor(seconds / SECONDS_PER_DAY);
    const fraction = (seconds - day * SECONDS_PER_DAY + ticks.nanos / 1e9) / SECONDS_PER_DAY;
    values[row] = day + system.epoch + fraction;
    kinds[row] = day + system.epoch >= system.first && day + fraction < END_OF_DATES ? MOMENT : TEXT;
  }
}
