// Batches to and from apache-arrow, without copying. Import this file lazily: the library is slow to load.
import * as arrow from "apache-arrow";
import {
  type Batch,
  type Column,
  type DataType,
  type ResultStream,
  type TimeUnit,
  type Vector,
  viewOf,
} from "./batch.js";

/** Arrow has no type of its own for these two, so a field's metadata tells them from plain text. */
const KIND_KEY = "dre.type";
const UNITS: readonly TimeUnit[] = ["s", "ms", "us", "ns"];

function toArrowType(type: DataType): arrow.DataType {
  switch (type.kind) {
    case "boolean":
      return new arrow.Bool();
    case "integer":
      return new arrow.Int(type.signed, type.bits);
    case "float":
      return type.bits === 32 ? new arrow.Float32() : new arrow.Float64();
    case "decimal":
      return new arrow.Decimal(type.scale, type.precision, 128);
    case "binary":
      return new arrow.Binary();
    case "date":
      return new arrow.DateDay();
    case "time":
      return type.unit === "us" ? new arrow.TimeMicrosecond() : new arrow.TimeNanosecond();
    case "timestamp":
      return new arrow.Timestamp(UNITS.indexOf(type.unit), type.zone);
    default:
      return new arrow.Utf8();
  }
}

function fromArrowField({ name, type, metadata }: arrow.Field<arrow.DataType>): DataType {
  const { DataType: is } = arrow;
  const kind = metadata.get(KIND_KEY);
  if (is.isUtf8(type)) return { kind: kind === "numeric" || kind === "json" ? kind : "text" };
  if (is.isBool(type)) return { kind: "boolean" };
  if (is.isBinary(type)) return { kind: "binary" };
  if (is.isInt(type)) return { kind: "integer", bits: type.bitWidth, signed: type.isSigned };
  if (is.isFloat(type) && type.precision !== arrow.Precision.HALF) {
    return { kind: "float", bits: type.precision === arrow.Precision.SINGLE ? 32 : 64 };
  }
  if (is.isDecimal(type) && type.bitWidth === 128)
    return { kind: "decimal", precision: type.precision, scale: type.scale };
  if (is.isDate(type) && type.unit === arrow.DateUnit.DAY) return { kind: "date" };
  if (is.isTime(type) && type.bitWidth === 64)
    return { kind: "time", unit: type.unit === arrow.TimeUnit.MICROSECOND ? "us" : "ns" };
  if (is.isTimestamp(type)) return { kind: "timestamp", unit: UNITS[type.unit]!, zone: type.timezone ?? null };
  throw new Error(`Column "${name}" has an Arrow type that DRE does not use.`);
}

/** Fields are named by position, because apache-arrow merges the fields of a batch that share a name. */
function schemaOf(columns: readonly Column[], nameOf: (column: Column, index: number) => string): arrow.Schema {
  const fields = columns.map((column, index) => {
    const { kind } = column.type;
    const metadata = new Map(kind === "numeric" || kind === "json" ? [[KIND_KEY, kind]] : []);
    return new arrow.Field(nameOf(column, index), toArrowType(column.type), true, metadata);
  });
  return new arrow.Schema(fields);
}

function toRecordBatch(schema: arrow.Schema, { length, vectors }: Batch): arrow.RecordBatch {
  const children = schema.fields.map(({ type }: arrow.Field<arrow.DataType>, index) => {
    const vector = vectors[index]!;
    const data = vector.offsets ? vector.data : viewOf(vector, type.ArrayType);
    const buffers = [vector.offsets ?? undefined, data, vector.validity ?? undefined];
    return new arrow.Data(type, 0, length, vector.validity ? -1 : 0, buffers as Partial<arrow.Data["buffers"]>);
  });
  return new arrow.RecordBatch(schema, arrow.makeData({ type: new arrow.Struct(schema.fields), length, children }));
}

function fromData({ values, valueOffsets, nullBitmap, nullCount }: arrow.Data): Vector {
  const { buffer, byteOffset, byteLength } = (values as ArrayBufferView | undefined) ?? new Uint8Array(0);
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return {
    validity: nullCount > 0 ? nullBitmap : null,
    data: byteOffset % 8 === 0 ? bytes : bytes.slice(),
    offsets: (valueOffsets as Int32Array | undefined) ?? null,
  };
}

/** Encodes batches as an Arrow IPC stream, handing each piece to `emit` at once. */
export class IpcEncoder extends arrow.RecordBatchStreamWriter {
  private readonly positional: arrow.Schema;

  constructor(
    columns: readonly Column[],
    private readonly emit: (bytes: Uint8Array) => void,
  ) {
    super();
    this.positional = schemaOf(columns, (_, index) => String(index));
    this.reset(
      undefined,
      schemaOf(columns, ({ name }) => name),
    );
  }

  append(batch: Batch): void {
    this._writeRecordBatch(toRecordBatch(this.positional, batch));
  }

  protected override _write(chunk: ArrayBufferView): this {
    if (chunk.byteLength > 0) this.emit(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength));
    this._position += chunk.byteLength;
    return this;
  }
}

export async function decodeIpc(bytes: AsyncIterable<Uint8Array>): Promise<ResultStream> {
  const reader = await (await arrow.RecordBatchReader.from(bytes)).open();
  const columns = reader.schema.fields.map((field: arrow.Field<arrow.DataType>) => ({
    name: field.name,
    type: fromArrowField(field),
  }));
  async function* batches(): AsyncGenerator<Batch> {
    for await (const { numRows, data } of reader)
      if (numRows > 0) yield { length: numRows, vectors: data.children.map(fromData) };
  }
  return { columns, batches: batches() };
}
