// YAML and database values as templates see them.
import { Attributes, Decimal, Dict, dataText, isText, JinjaObject, plain, type Value } from "@dre/jinja";
import type { YamlNode } from "../config/yaml.js";
import type { Column, DataType } from "../data/batch.js";
import type { Value as Cell } from "../data/builder.js";
import { parseDecimal, roundDecimal } from "../data/decimal.js";
import type { Row } from "../data/rows.js";
import { parseDate, parseTimestamp } from "../data/temporal.js";
import { arrowTypeName } from "../data/type-names.js";
import { type Calendar, DateTimeValue, DateValue } from "./dates.js";

/** A float that cannot hold all the digits written becomes a decimal that does. */
function numberOf(float: number, source: string): Value {
  const [written, held] = [parseDecimal(source), parseDecimal(String(float))];
  if (!written || !held) return float;
  const scale = Math.max(written.scale, held.scale);
  return roundDecimal(written, scale).unscaled === roundDecimal(held, scale).unscaled
    ? float
    : new Decimal(written.unscaled, written.scale);
}

/** Frozen, so that no template changes what another sees. `markText` says whether its text counts as data. */
export function valueOfNode(node: YamlNode, markText: (text: string) => Value = dataText): Value {
  const { value } = node;
  if (typeof value === "string") return markText(value);
  if (typeof value === "number") return numberOf(value, node.source);
  if (Array.isArray(value)) return Object.freeze(value.map((item) => valueOfNode(item, markText))) as Value[];
  if (!(value instanceof Map)) return value;
  const keyOf = (name: string, { key }: YamlNode) => (key === null || typeof key === "string" ? markText(name) : key);
  return Object.freeze(
    new Dict(Array.from(value, ([name, item]) => [keyOf(name, item), valueOfNode(item, markText)])),
  ) as Dict;
}

function valueOfCell(cell: Cell, type: DataType, calendar: Calendar): Value {
  if (cell instanceof Uint8Array) return Buffer.from(cell).toString("hex");
  if (typeof cell !== "string") return type.kind === "integer" && cell !== null ? BigInt(cell) : cell;
  if (type.kind === "date") return new DateValue(parseDate(cell)!, calendar);
  if (type.kind === "timestamp") {
    const { seconds, nanos, offset } = parseTimestamp(cell)!;
    return offset === undefined
      ? DateTimeValue.naive(seconds, nanos, calendar)
      : DateTimeValue.atInstant({ seconds: seconds - offset, nanos }, calendar);
  }
  const exact = type.kind === "decimal" || type.kind === "numeric" ? parseDecimal(cell) : undefined;
  if (!exact) return dataText(cell);
  // Sums of integers arrive as decimals, and should still work in range() and as indexes.
  return exact.scale === 0 ? exact.unscaled : new Decimal(exact.unscaled, exact.scale);
}

/** A row, readable as `row.name`, `row['name']` or `row[0]`. Cells are converted when they are read. */
export class RowValue extends JinjaObject {
  readonly typeName = "row";

  constructor(
    readonly columns: readonly Column[],
    readonly cells: Row,
    private readonly calendar: Calendar,
    /** Further attributes, such as a document's `fmt`. */
    private readonly extra?: (row: RowValue, name: string) => Value | undefined,
  ) {
    super();
  }

  get length(): number {
    return this.cells.length;
  }

  at(index: number): Value | undefined {
    const column = this.columns.at(index);
    return column && valueOfCell(this.cells.at(index) ?? null, column.type, this.calendar);
  }

  override item(key: Value): Value | undefined {
    if (typeof key === "bigint") return this.at(Number(key));
    if (!isText(key)) return undefined;
    const index = this.columns.findIndex(({ name }) => name === plain(key));
    return index < 0 ? this.extra?.(this, plain(key)) : this.at(index);
  }

  override sequence(): this {
    return this;
  }

  override entries(): [Value, Value][] {
    return this.columns.map(({ name }, index) => [name, this.at(index) ?? null]);
  }

  override attributeNames(): string[] {
    return this.columns.map(({ name }) => name);
  }
}

export function rowValues(columns: readonly Column[], rows: readonly Row[], calendar: Calendar): Value[] {
  return rows.map((row) => new RowValue(columns, row, calendar));
}

/** `results.<query>`: the first rows, and the true count. */
export class ResultValue extends Attributes {
  readonly rows: readonly RowValue[];

  constructor(
    readonly query: string,
    readonly columns: readonly Column[],
    cells: readonly Row[],
    rowOf: (cells: Row) => RowValue,
    rowCount = cells.length,
  ) {
    const rows = cells.map(rowOf);
    const frozenRows = Object.freeze<Value>([...rows]) as Value[];
    // With no rows, `first.<column>` is none rather than an error, as `value` is.
    const noRow = () => Object.assign(rowOf(columns.map(() => null)), { sequence: () => [] });
    super("result", {
      value: () => rows[0]?.at(0) ?? null,
      first: () => rows[0] ?? noRow(),
      rows: () => frozenRows,
      row_count: () => BigInt(rowCount),
      columns: () => columns.map(({ name }) => dataText(name)),
      column_types: () => new Dict(columns.map(({ name, type }) => [name, arrowTypeName(type)])),
      sets: () => [this],
    });
    this.rows = rows;
  }
}
