import { type Batch, DreError, type Host, type ResultStream } from "@dre/core/plugin";
import { batchesOfCells, CellScanner, damaged, readAhead, rereading, resultOf } from "@dre/warehouse";
import type { Client } from "./client.js";
import { type RowType, readerFor } from "./columns.js";

/** What Snowflake says of a statement. The first rows come with it, and the rest are chunks in cloud storage. */
export interface QueryData {
  readonly queryId: string;
  readonly getResultUrl?: string;
  readonly statementTypeId?: number;
  readonly queryContext?: unknown;
  readonly rowtype?: readonly RowType[];
  readonly rowset?: readonly (readonly (string | null)[])[];
  readonly total?: number;
  readonly chunks?: readonly { readonly url: string }[];
  readonly chunkHeaders?: Readonly<Record<string, string>>;
  readonly qrmk?: string;
}

export function streamOf(data: QueryData, limit: number, client: Client, host: Host): ResultStream {
  const { rowtype = [], rowset = [], chunks = [], total } = data;
  const readers = rowtype.map((type, index) => readerFor(type, () => rowset.map((row) => row[index] ?? null)));
  const download = chunkDownloader(data, client, host);
  let next = 0;
  let wanted = limit;
  const parts = readAhead(scanChunk(Buffer.from(JSON.stringify(rowset).slice(1, -1))), (cells, abandoned) => {
    wanted -= cells.cellCount / readers.length;
    if (next === chunks.length || wanted <= 0) return undefined;
    return download(next++, AbortSignal.any([host.signal, abandoned])).then(scanChunk);
  });
  async function* batches(): AsyncGenerator<Batch> {
    for await (const cells of parts) yield* batchesOfCells(cells, readers);
  }
  return resultOf(
    readers.map(({ column }) => column),
    batches(),
    { limit, total },
  );
}

function chunkDownloader(
  first: QueryData,
  client: Client,
  host: Host,
): (index: number, signal: AbortSignal) => Promise<Buffer> {
  let data = first;
  return (index, signal) => {
    const download = () => client.download(data.chunks![index]!.url, headersOf(data), signal);
    return rereading({ ...host, signal }, async () => {
      const chunk = await download();
      if (chunk) return chunk;
      ({ data } = await client.call<QueryData>(`/queries/${first.queryId}/result`, undefined, signal));
      return (
        (await download()) ??
        Promise.reject(new DreError("Snowflake's result storage refused a download.", { kind: "connection" }))
      );
    });
  };
}

function headersOf({ chunkHeaders, qrmk }: QueryData): QueryData["chunkHeaders"] {
  if (chunkHeaders || !qrmk) return chunkHeaders;
  return {
    "x-amz-server-side-encryption-customer-algorithm": "AES256",
    "x-amz-server-side-encryption-customer-key": qrmk,
  };
}

/** A chunk is its rows, as arrays with commas between them and nothing around them. */
function scanChunk(bytes: Buffer): CellScanner {
  const cells = new CellScanner(bytes);
  if (cells.ended) return cells;
  do {
    cells.expect("[");
    do cells.cell();
    while (cells.take(","));
    cells.expect("]");
  } while (cells.take(","));
  if (!cells.ended) throw damaged();
  return cells;
}
