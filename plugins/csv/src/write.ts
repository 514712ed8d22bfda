import type { FormatJob, Host } from "@dre/core/plugin";
import { headerSource, type LineSource, TextFile } from "@dre/text-files";
import { LineWriter } from "./lines.js";
import type { Options } from "./options.js";

const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

/** Holds one batch at a time, whatever the size of the report. */
export async function write({ options, tables, sink }: FormatJob<Options>, host: Host): Promise<void> {
  const writer = new LineWriter(options);
  await TextFile.write(sink, options.encoding, async (file) => {
    const add = (source: LineSource) => file.add((lines) => writer.write(source, lines), source);
    if (options.byte_order_mark) await file.add((lines) => lines.append(BYTE_ORDER_MARK));
    for await (const { columns, batches } of tables) {
      if (options.header) await add(headerSource(columns.map(({ name }) => name)));
      let firstRow = 1;
      for await (const batch of batches) {
        await add({ columns, batch, firstRow });
        firstRow += batch.length;
      }
    }
  });
  const { guarded } = writer;
  if (guarded > 0) {
    const cells = guarded === 1 ? "1 text cell" : `${guarded} text cells`;
    host.log(
      "warn",
      `Put an apostrophe before ${cells} that a spreadsheet would run as a formula. For a file that a program reads, set \`formula_guard: false\`.`,
    );
  }
}
