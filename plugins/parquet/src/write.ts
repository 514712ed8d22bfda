import type { Host, ResultStream, Sink } from "@dre/core/plugin";
import type { ColumnMetaData, KeyValue, RowGroup } from "hyparquet/src/types.js";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { ColumnChunk, type ColumnPages } from "./pages.js";
import { checkColumns, footerEntries, type Leaf, leafOf } from "./schema.js";

const ROWS_PER_GROUP = 131_072;
const BYTES_PER_GROUP = 16 << 20;
const MAGIC = Buffer.from("PAR1");

/** Fills one row group while the sink takes the one before, and holds no more. */
export async function writeParquet({ columns, batches }: ResultStream, sink: Sink, host: Host): Promise<void> {
  checkColumns(columns, host);
  const file = new ParquetFile(sink, columns.map(leafOf));
  const emptyChunks = () => columns.map(({ type }) => new ColumnChunk(type));
  let chunks = emptyChunks();
  let rows = 0;
  await sink.write(MAGIC);
  let writing = Promise.resolve();
  try {
    for await (const { length, vectors } of batches) {
      chunks.forEach((chunk, index) => chunk.append(vectors[index]!, length));
      rows += length;
      if (rows < ROWS_PER_GROUP && chunks.reduce((sum, { size }) => sum + size, 0) < BYTES_PER_GROUP) continue;
      await writing;
      writing = file.writeRowGroup(chunks, rows);
      // A failure waits for the next row group.
      writing.catch(() => {});
      chunks = emptyChunks();
      rows = 0;
    }
  } finally {
    await writing;
  }
  if (rows > 0) await file.writeRowGroup(chunks, rows);
  await file.writeFooter(await footerEntries(columns));
}

/** Keeps the position of everything written, for the footer. */
class ParquetFile {
  private readonly groups: RowGroup[] = [];
  private position = MAGIC.length;

  constructor(
    private readonly sink: Sink,
    private readonly leaves: readonly Leaf[],
  ) {}

  async writeRowGroup(chunks: readonly ColumnChunk[], rows: number): Promise<void> {
    const finished = await Promise.all(chunks.map((chunk) => chunk.finish()));
    const pieces: Uint8Array[] = [];
    const columns = finished.map((pages, index) => this.place(this.leaves[index]!, pages, rows, pieces));
    this.groups.push({
      columns: columns.map((meta_data) => ({ file_offset: 0n, meta_data })),
      num_rows: BigInt(rows),
      total_byte_size: columns.reduce((sum, column) => sum + column.total_uncompressed_size, 0n),
    });
    await this.sink.write(Buffer.concat(pieces));
  }

  async writeFooter(entries: KeyValue[] | undefined): Promise<void> {
    const writer = new ByteWriter();
    writeMetadata(writer, {
      version: 2,
      schema: [{ name: "schema", num_children: this.leaves.length }, ...this.leaves],
      num_rows: this.groups.reduce((sum, group) => sum + group.num_rows, 0n),
      row_groups: this.groups,
      key_value_metadata: entries,
      created_by: "DRE",
      metadata_length: 0,
    });
    writer.appendBytes(MAGIC);
    await this.sink.write(writer.getBytes());
  }

  /** Adds a column's pages to `pieces`, and describes where they are. */
  private place(leaf: Leaf, { dictionary, data }: ColumnPages, rows: number, pieces: Uint8Array[]): ColumnMetaData {
    const start = this.position;
    let dataStart = start;
    let uncompressedSize = 0;
    for (const page of dictionary ? [dictionary, ...data] : data) {
      pieces.push(page.header, page.body);
      this.position += page.header.length + page.body.length;
      uncompressedSize += page.uncompressedSize;
      if (page === dictionary) dataStart = this.position;
    }
    return {
      type: leaf.type,
      path_in_schema: [leaf.name],
      encodings: dictionary ? ["PLAIN", "RLE", "RLE_DICTIONARY"] : ["PLAIN", "RLE"],
      codec: "SNAPPY",
      num_values: BigInt(rows),
      total_uncompressed_size: BigInt(uncompressedSize),
      total_compressed_size: BigInt(this.position - start),
      data_page_offset: BigInt(dataStart),
      dictionary_page_offset: dictionary && BigInt(start),
    };
  }
}
