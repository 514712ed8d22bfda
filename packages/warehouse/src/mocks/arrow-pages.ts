import * as arrow from "apache-arrow";
import type { Page } from "./warehouse.js";

/** An Arrow type, with Spark's name for it where Arrow has none of its own. */
export type ArrowType = arrow.DataType | readonly [type: arrow.DataType, sqlName: string];
type ArrowColumns = readonly { readonly name: string; readonly type: ArrowType }[];

const END_MARK_BYTES = 8;

function schemaOf(columns: ArrowColumns): arrow.Schema {
  const fields = columns.map(({ name, type }) =>
    "typeId" in type
      ? new arrow.Field(name, type, true)
      : new arrow.Field(name, type[0], true, new Map([["Spark:DataType:SqlName", type[1]]])),
  );
  return new arrow.Schema(fields);
}

/** A bigint is the integer that its type stores. Arrow's own builders would take it through a JavaScript number. */
function dataOf(type: arrow.DataType, values: readonly unknown[]): arrow.Data {
  if (!values.some((value) => typeof value === "bigint")) return arrow.vectorFromArray(values, type).data[0]!;
  const words = arrow.DataType.isDecimal(type) ? 4 : arrow.DataType.isDate(type) ? 1 : 2;
  const wordsOf = (value: unknown) =>
    Array.from({ length: words }, (_, word) =>
      Number(BigInt.asUintN(32, ((value as bigint | null) ?? 0n) >> BigInt(32 * word))),
    );
  const data = new type.ArrayType(Uint32Array.from(values.flatMap(wordsOf)).buffer) as Int32Array;
  const nullBitmap = arrow.util.packBools(values.map((value) => value !== null));
  return arrow.makeData({ type: type as arrow.Int32, length: values.length, nullCount: -1, nullBitmap, data });
}

/** The schema's message, which a stream starts with. */
export function schemaBytes(columns: ArrowColumns): Buffer {
  const writer = new arrow.RecordBatchStreamWriter().reset(undefined, schemaOf(columns)).finish();
  return Buffer.from(writer.toUint8Array(true).subarray(0, -END_MARK_BYTES));
}

/** A record batch's message, without the schema. */
export function batchBytes(columns: ArrowColumns, page: Page): Buffer {
  const schema = schemaOf(columns);
  const children = schema.fields.map(({ type }, index) =>
    dataOf(
      type as arrow.DataType,
      page.map((row) => row[index]),
    ),
  );
  const batch = new arrow.RecordBatch(
    schema,
    arrow.makeData({ type: new arrow.Struct(schema.fields), length: page.length, children }),
  );
  const stream = Buffer.from(arrow.RecordBatchStreamWriter.writeAll([batch]).toUint8Array(true));
  return stream.subarray(8 + stream.readInt32LE(4), -END_MARK_BYTES);
}
