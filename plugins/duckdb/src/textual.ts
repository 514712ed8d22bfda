// The types that become text or JSON. Only these need `@duckdb/node-api`.
import { types, vectorFromValues } from "@dre/core/plugin";
import * as api from "@duckdb/node-api";
import type { ColumnReader, NativeColumn } from "./columns.js";
import { jsonReader } from "./json-vectors.js";

const Id = api.DuckDBTypeId;
const nestedIds = new Set([Id.LIST, Id.ARRAY, Id.STRUCT, Id.MAP, Id.UNION, Id.VARIANT]);

export function textualReader({ name, logicalType }: NativeColumn): ColumnReader {
  const type = api.DuckDBLogicalType.create(logicalType).asType();
  if (type.alias === "JSON" || nestedIds.has(type.typeId)) {
    return { column: { name, type: types.json }, read: jsonReader(type) };
  }
  const column = { name, type: types.text };
  return {
    column,
    read(vector, length) {
      const items = api.DuckDBVector.create(vector, length, type);
      const texts = Array.from({ length }, (_, row) => items.getItem(row)?.toString() ?? null);
      return vectorFromValues(column, texts);
    },
  };
}
