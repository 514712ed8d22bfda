import type { ResultStream } from "@dre/core/plugin";
// By path, because the csv plugin's own tests depend on this package. The bundle carries it along.
import { csv } from "../../../plugins/csv/src/index.js";
import { parseSettings, testHost } from "./host.js";
import { plainRendering } from "./write.js";

/** What the csv format writes for a result, with `(null)` for a null so that it differs from empty text. */
export async function csvOf(result: ResultStream): Promise<string> {
  async function* tables() {
    yield { ...result, query: "data", name: "data", named: false, options: undefined };
  }
  const chunks: Buffer[] = [];
  const sink = { write: async (bytes: Uint8Array) => void chunks.push(Buffer.from(bytes)) };
  const options = await parseSettings(csv.options, { null: "(null)" });
  await csv.write({ options, tables: tables(), sink, ...plainRendering }, testHost());
  return Buffer.concat(chunks).toString();
}
