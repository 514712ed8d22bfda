import { batchesFromRows, type Column, type Format, type Host, type Row, type Table } from "@dre/core/plugin";
import { parseSettings, testHost } from "./host.js";

export interface TableFixture {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Default `data`. */
  readonly query?: string;
  /** The entry's `tab_name`. */
  readonly name?: string;
  /** The entry's other keys, as written in YAML. */
  readonly options?: object;
}

/** Templates belong to the engine, so here they render as themselves. */
export const plainRendering = {
  render: async (template: string) => template,
  renderSecret: async (template: string) => template,
  renderDocument: () => Promise.reject(new Error("A document's template renders only in a real run.")),
  run: { report: "report", now: 0, timezone: "UTC", locale: "en" },
};

/** The bytes that a format writes for these tables, with `options` as written in YAML. */
export async function writeFixture<Options, TabOptions>(
  format: Format<Options, TabOptions>,
  fixtures: TableFixture | readonly TableFixture[],
  options: object = {},
  host: Host = testHost(),
): Promise<Buffer> {
  const parsed = await parseSettings(format.options, options);
  const stored = format.needsStoredTables?.(parsed);
  async function* tables(): AsyncGenerator<Table<TabOptions>> {
    for (const { columns, rows, query = "data", name, options: tab = {} } of [fixtures].flat()) {
      const read = () => batchesFromRows(columns, rows);
      yield {
        query,
        name: name ?? query,
        named: name !== undefined,
        options: (format.tabOptions && (await parseSettings(format.tabOptions, tab))) as TabOptions,
        columns,
        ...(stored ? { rowCount: rows.length, batches: { [Symbol.asyncIterator]: read } } : { batches: read() }),
      };
    }
  }
  const chunks: Buffer[] = [];
  const sink = { write: async (bytes: Uint8Array) => void chunks.push(Buffer.from(bytes)) };
  await format.write({ options: parsed, tables: tables(), sink, ...plainRendering }, host);
  return Buffer.concat(chunks);
}
