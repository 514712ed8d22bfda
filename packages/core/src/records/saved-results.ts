// A folder of results: `--output-json` writes one, `--from-results` reads it, and a run keeps one for its retries.
import { createWriteStream, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { isInside, readIfPresent, writeAtomically } from "../config/files.js";
import { jsonDocument } from "../config/json.js";
import { MASK } from "../config/secrets.js";
import type { Column } from "../data/batch.js";
import type { Value } from "../data/builder.js";
import { floatText } from "../data/digits.js";
import { rowsOf } from "../data/rows.js";
import { arrowTypeName } from "../data/type-names.js";
import { DreError } from "../errors/error.js";
import { readArrowFile, rereadable, type StoredResult, saveAsArrow } from "./stored-result.js";

const VERSION = "dre/saved-results/v1";
const INDEX_FILE = "results.json";

export interface SavedQuery {
  readonly name: string;
  readonly connection: string;
  readonly sqlSha256: string;
  readonly result: StoredResult;
}

interface Index {
  readonly schema_version: string;
  readonly queries: readonly { name: string; connection: string; rows: number; file: string; sql_sha256: string }[];
}

/** The index is written last, so a folder that has one is whole. */
export async function saveResults(dir: string, queries: readonly SavedQuery[]): Promise<void> {
  mkdirSync(dir, { recursive: true });
  for (const { name, result } of queries) {
    const part = join(dir, `.${name}.part`);
    try {
      await saveAsArrow(result, part);
      renameSync(part, join(dir, `${name}.arrows`));
    } finally {
      rmSync(part, { force: true });
    }
  }
  const entries = queries.map(({ name, connection, sqlSha256, result }) => ({
    name,
    connection,
    rows: result.rowCount,
    file: `${name}.arrows`,
    sql_sha256: sqlSha256,
  }));
  writeAtomically(join(dir, INDEX_FILE), jsonDocument({ schema_version: VERSION, queries: entries } satisfies Index));
}

/** Undefined when the folder has no saved results. */
export async function openResults(dir: string): Promise<SavedQuery[] | undefined> {
  const text = readIfPresent(join(dir, INDEX_FILE));
  if (text === undefined) return undefined;
  const index = JSON.parse(text) as Index;
  if (index.schema_version !== VERSION)
    throw new DreError(`${join(dir, INDEX_FILE)} has the format ${index.schema_version}, which this DRE cannot read.`);
  const queries: SavedQuery[] = [];
  for (const { name, connection, rows, file, sql_sha256: sqlSha256 } of index.queries) {
    const path = join(dir, file);
    if (!existsSync(path) || !isInside(realpathSync(dir), realpathSync(path)))
      throw new DreError(`The saved result of "${name}" is not in ${dir}.`);
    let columns: readonly Column[] = [];
    for await (const _ of readArrowFile(path, (found) => (columns = found))) break;
    queries.push({
      name,
      connection,
      sqlSha256,
      result: { columns, rowCount: rows, batches: rereadable(() => readArrowFile(path)) },
    });
  }
  return queries;
}

function jsonCell(value: Value, { type }: Column): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : floatText(value);
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  return typeof value === "string" && type.kind === "timestamp" ? value.replace(" ", "T") : value;
}

/** The rows as typed JSON, streamed, with secret columns masked. */
export async function saveAsJson(
  dir: string,
  name: string,
  { columns, batches }: StoredResult,
  secretColumns: readonly string[],
): Promise<void> {
  const cellOf = (value: Value, index: number) =>
    value !== null && secretColumns.includes(columns[index]!.name) ? MASK : jsonCell(value, columns[index]!);
  async function* pieces(): AsyncGenerator<string> {
    yield `{"columns":${JSON.stringify(columns.map((column) => ({ name: column.name, type: arrowTypeName(column.type) })))},"rows":[`;
    let separator = "\n";
    for await (const batch of batches) {
      yield separator +
        rowsOf(columns, batch)
          .map((row) => JSON.stringify(row.map(cellOf)))
          .join(",\n");
      separator = ",\n";
    }
    yield "\n]}\n";
  }
  // A query called `results` or `run_results` must not replace the folder's own files.
  await pipeline(pieces, createWriteStream(join(dir, `${name.replace(/^(run_)?results$/, "$&.rows")}.json`)));
}
