import {
  type Batch,
  batchFromRows,
  type Column,
  DreError,
  dataViewOf,
  isNull,
  type Sink,
  textReaderFor,
  types,
} from "@dre/core/plugin";
import { type Encoding, loadEncoding, missingCharacter } from "./encoding.js";

const FLUSH_BYTES = 1 << 17;

/** The place of a value, for an error. Data rows count from 1, and the header is row 0. */
export function describeCell(row: number, column: string): string {
  return row === 0 ? `The header of column "${column}"` : `Row ${row}, column "${column}"`;
}

/** Room for UTF-8 lines. Writers fill `bytes` from `length` on, after reserving enough. */
export class LineBuffer {
  bytes = new Uint8Array(0);
  view = dataViewOf(this.bytes);
  length = 0;

  reserve(size: number): void {
    if (this.length + size <= this.bytes.length) return;
    const grown = new Uint8Array(Buffer.allocUnsafeSlow(Math.max(this.length + size, this.bytes.length * 2)).buffer);
    grown.set(this.bytes.subarray(0, this.length));
    this.bytes = grown;
    this.view = dataViewOf(grown);
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }
}

/** The values behind some lines, to name the one that an encoding cannot hold. */
export interface LineSource {
  readonly columns: readonly Column[];
  readonly batch: Batch;
  readonly firstRow: number;
}

/** A text file in the making. It holds one buffer of lines. */
export class TextFile {
  private readonly lines = new LineBuffer();

  private constructor(
    private readonly sink: Sink,
    readonly encoding: Encoding,
  ) {}

  /** Runs `write`, and returns once the sink has everything. */
  static async write(sink: Sink, encodingName: string, write: (file: TextFile) => Promise<void>): Promise<void> {
    const file = new TextFile(sink, (await loadEncoding(encodingName))!);
    await write(file);
    await file.flush();
  }

  /** Has `fill` add UTF-8 lines to the buffer. */
  async add(fill: (lines: LineBuffer) => void, source?: LineSource): Promise<void> {
    const { lines } = this;
    const start = lines.length;
    fill(lines);
    const added = lines.bytes.subarray(start, lines.length);
    const encoded = this.encoding.encode(added) ?? this.refuse(Buffer.from(added).toString(), source);
    if (encoded !== added) {
      lines.length = start;
      lines.append(encoded);
    }
    if (lines.length >= FLUSH_BYTES) await this.flush();
  }

  private async flush(): Promise<void> {
    const { lines } = this;
    if (lines.length > 0) await this.sink.write(lines.bytes.subarray(0, lines.length));
    lines.length = 0;
  }

  private refuse(text: string, source: LineSource | undefined): never {
    const character = missingCharacter(text, this.encoding) ?? "";
    const codePoint = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const place = (source && cellHolding(character, source)) ?? "One of the output's options";
    throw new DreError(`${place} has "${character}" (U+${codePoint}), which ${this.encoding.name} lacks.`, {
      hint: "Replace the character in the SQL, or set `encoding: utf-8`.",
    });
  }
}

function cellHolding(character: string, { columns, batch, firstRow }: LineSource): string | undefined {
  const readers = columns.map(({ type }, index) => textReaderFor(type, batch.vectors[index]!));
  for (let row = 0; row < batch.length; row++) {
    const index = readers.findIndex((read, i) => !isNull(batch.vectors[i]!, row) && read(row).includes(character));
    if (index >= 0) return describeCell(firstRow + row, columns[index]!.name);
  }
  return undefined;
}

/** A header as a batch of one row, so that it can be written as data is. */
export function headerSource(names: readonly string[], labels = names): LineSource {
  const columns = names.map((name) => ({ name, type: types.text }));
  return { columns, batch: batchFromRows(columns, [labels]), firstRow: 0 };
}
