import { DuckDBInstance, DuckDBTypeId } from "@duckdb/node-api";
import type { Shape } from "./shapes.js";

export async function columnsOf(shape: Shape): Promise<{ name: string; type: DuckDBTypeId }[]> {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const result = await (await instance.connect()).run(shape.sql(0));
  return result.columnNames().map((name, index) => ({ name, type: result.columnTypeId(index) }));
}

const fieldsByType: Partial<Record<DuckDBTypeId, object>> = {
  [DuckDBTypeId.BOOLEAN]: { width: 5 },
  [DuckDBTypeId.SMALLINT]: { width: 6, align: "right" },
  [DuckDBTypeId.INTEGER]: { width: 7, align: "right", pad: "0" },
  [DuckDBTypeId.BIGINT]: { width: 14, align: "right" },
  [DuckDBTypeId.DECIMAL]: { picture: "S9(8)V99" },
  [DuckDBTypeId.DOUBLE]: { width: 22, align: "right" },
  [DuckDBTypeId.DATE]: { width: 10 },
  [DuckDBTypeId.TIMESTAMP]: { width: 19 },
};

/** A report's `output` for a shape. */
export async function outputFor(format: string, shape: Shape): Promise<{ format: string; columns?: object[] }> {
  if (format !== "fixed_width") return { format };
  const columns = (await columnsOf(shape)).map(({ name, type }) => ({
    name,
    ...(fieldsByType[type] ?? { width: shape.textWidth + 2 }),
  }));
  return { format, columns };
}
