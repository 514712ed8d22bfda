import type { DataType, Vector } from "@dre/core/plugin";
import type { PageHeader } from "hyparquet/src/types.js";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { compress } from "snappy";
import { Bits } from "./bits.js";
import { Dictionary } from "./dictionary.js";
import { plainValues } from "./plain.js";

const PAGE_BYTES = 512 * 1024;
const INDEX_BITS = 8;

export interface Page {
  readonly header: Uint8Array;
  readonly body: Uint8Array;
  readonly uncompressedSize: number;
}

export interface ColumnPages {
  readonly dictionary: Page | undefined;
  readonly data: readonly Page[];
}

/** One column of one row group. Its pages are compressed on other threads as they fill. */
export class ColumnChunk {
  /** Bytes so far, before compression. */
  size = 0;
  private readonly pages: Promise<Page>[] = [];
  /** Present while every text has found a place in it. */
  private dictionary: Dictionary | undefined;
  /** Present once a page refers to it. */
  private usedDictionary: Dictionary | undefined;
  private page = emptyPage();

  constructor(private readonly type: DataType) {
    if (type.kind === "text") this.dictionary = new Dictionary();
  }

  append(vector: Vector, length: number): void {
    const indexes = this.dictionary?.indexesOf(vector, length);
    if (this.dictionary && !indexes) {
      this.endPage();
      this.dictionary = undefined;
    }
    const { page } = this;
    page.present.append(vector.validity, length);
    page.hasNulls ||= vector.validity !== null;
    if (this.type.kind === "boolean") return page.booleans.append(vector.data, length, vector.validity);
    const values = indexes ?? plainValues(this.type, vector, length);
    page.values.push(values);
    page.size += values.length;
    this.size += values.length;
    if (page.size >= PAGE_BYTES) this.endPage();
  }

  async finish(): Promise<ColumnPages> {
    this.endPage();
    const used = this.usedDictionary;
    const dictionary =
      used &&
      compressedPage(used.toBytes(), {
        type: "DICTIONARY_PAGE",
        dictionary_page_header: { num_values: used.size, encoding: "PLAIN" },
      });
    return { data: await Promise.all(this.pages), dictionary: await dictionary };
  }

  private endPage(): void {
    const { present, hasNulls, booleans, values, size } = this.page;
    if (present.count === 0) return;
    const indexed = this.dictionary !== undefined && size > 0;
    if (indexed) this.usedDictionary = this.dictionary;
    const body = Buffer.concat([
      definitionLevels(present, hasNulls),
      booleans.toBytes(),
      ...(indexed ? indexRun(values, size) : values),
    ]);
    this.pages.push(
      compressedPage(body, {
        type: "DATA_PAGE",
        data_page_header: {
          num_values: present.count,
          encoding: indexed ? "RLE_DICTIONARY" : "PLAIN",
          definition_level_encoding: "RLE",
          repetition_level_encoding: "RLE",
        },
      }),
    );
    this.page = emptyPage();
  }
}

function emptyPage() {
  return { present: new Bits(), hasNulls: false, booleans: new Bits(), values: [] as Uint8Array[], size: 0 };
}

/** The header of a run in parquet's RLE hybrid: `count` repeats of one value, or groups of eight packed values. */
function runHeader(count: number, packed: boolean): Uint8Array {
  const writer = new ByteWriter(8);
  writer.appendVarInt(packed ? Math.ceil(count / 8) * 2 + 1 : count * 2);
  return writer.getBytes();
}

/** A validity bitmap is already a packed run of levels. */
function definitionLevels(present: Bits, hasNulls: boolean): Uint8Array {
  const run = [runHeader(present.count, hasNulls), hasNulls ? present.toBytes() : Uint8Array.of(1)];
  const levels = Buffer.concat([new Uint8Array(4), ...run]);
  levels.writeInt32LE(levels.length - 4);
  return levels;
}

function indexRun(indexes: readonly Uint8Array[], count: number): Uint8Array[] {
  return [Uint8Array.of(INDEX_BITS), runHeader(count, true), ...indexes, new Uint8Array(-count & 7)];
}

async function compressedPage(
  bytes: Uint8Array,
  header: Omit<PageHeader, "compressed_page_size" | "uncompressed_page_size">,
): Promise<Page> {
  // Without the copy, each result keeps memory as large as its input that the garbage collector does not know about.
  const body = await compress(bytes, { copyOutputData: true });
  const writer = new ByteWriter(64);
  writePageHeader(writer, { ...header, uncompressed_page_size: bytes.length, compressed_page_size: body.length });
  return { header: writer.getBytes(), body, uncompressedSize: writer.offset + bytes.length };
}
