// A result's rows are Arrow: in the replies themselves when they are few, and else in files in cloud storage.
import type { TGetResultSetMetadataResp, TSparkArrowResultLink } from "@databricks/sql/thrift/TCLIService_types.js";
import {
  type Batch,
  DreError,
  firstRows,
  type Host,
  type HttpClient,
  httpFailure,
  type ResultStream,
} from "@dre/core/plugin";
import { readAhead, rereading, resultOf } from "@dre/warehouse";
import { RecordBatchReader } from "apache-arrow";
import { type ArrowReader, readerFor } from "./columns.js";
import type { Operation } from "./operation.js";

/** An Arrow stream, of which only the first `rows` rows belong to the result. */
interface Part {
  readonly bytes: Buffer;
  readonly rows: number;
}

export function streamOf(
  operation: Operation,
  metadata: TGetResultSetMetadataResp,
  limit: number,
  storage: HttpClient,
  host: Host,
): ResultStream {
  const { arrowSchema, lz4Compressed } = metadata;
  if (!arrowSchema || lz4Compressed) {
    throw new DreError("The warehouse sent the result in another form than plain Arrow.", {
      hint: "Use a SQL warehouse, or a current Databricks Runtime.",
    });
  }
  const readers = RecordBatchReader.from(aligned([arrowSchema]))
    .open()
    .schema.fields.map(readerFor);
  const columns = readers.map(({ column }) => column);

  async function* parts(): AsyncGenerator<Part> {
    const fetches = readAhead(await operation.fetch(), ({ hasMoreRows }) =>
      hasMoreRows ? operation.fetch() : undefined,
    );
    for await (const { results } of fetches) {
      for (const { batch, rowCount } of results?.arrowBatches ?? [])
        yield { bytes: aligned([arrowSchema!, batch]), rows: Number(rowCount) };
      const links = [...(results?.resultLinks ?? [])];
      const downloadNext = () => (links.length > 0 ? download(links.shift()!, storage, host) : undefined);
      const first = await downloadNext();
      if (first) yield* readAhead(first, downloadNext);
    }
  }
  async function* batches(): AsyncGenerator<Batch> {
    try {
      for await (const { bytes, rows } of parts()) {
        yield* resultOf(columns, firstRows(columns, decode(bytes, readers), rows), { limit: Infinity, total: rows })
          .batches;
      }
    } finally {
      await operation.close();
    }
  }
  return resultOf(columns, batches(), { limit });
}

/** Vectors start on an 8-byte boundary. A Buffer from Node's shared pool is sure to, but Thrift's slices are not. */
const aligned = (pieces: readonly Buffer[]): Buffer => Buffer.concat(pieces);

async function* decode(bytes: Buffer, readers: readonly ArrowReader[]): AsyncGenerator<Batch> {
  for (const { numRows: length, data } of RecordBatchReader.from(bytes)) {
    if (length > 0) yield { length, vectors: readers.map((reader, index) => reader.read(data.children[index]!)) };
  }
}

/** The link is signed, so it gets no token. */
function download(
  { fileLink: url, httpHeaders: headers, rowCount }: TSparkArrowResultLink,
  storage: HttpClient,
  host: Host,
): Promise<Part> {
  return rereading(host, async () => {
    const chunks: Buffer[] = [];
    const { ok, status } = await storage.send({ url, method: "GET", headers, onData: (chunk) => chunks.push(chunk) });
    if (ok) return { bytes: aligned(chunks), rows: Number(rowCount) };
    const hint =
      "Its links expire after some minutes, and this machine must be allowed to reach the workspace's storage.";
    throw httpFailure("Databricks' result storage", { status }, { kind: "connection", hint });
  });
}
