// The code that `dre plugin new` starts each kind with. The tests compile it and run its conformance suite.
import type { PluginKind } from "../registry/load.js";

const source = (
  name: string,
) => `import { batchesFromRows, DreError, definePlugin, defineSource, types } from "@dre/core/plugin";
import * as z from "zod";

const columns = [{ name: "n", type: types.int64 }];

function* countTo(last: number, signal: AbortSignal) {
  for (let n = 1; n <= last; n++) {
    signal.throwIfAborted();
    yield [n];
  }
}

/** Understands one statement: "count to 5". */
export const source = defineSource({
  name: "${name}",
  fields: z.object({ ceiling: z.int().min(1).default(1_000_000).describe("The most that it counts to.") }),
  dialect: { identifierQuote: '"' },
  open: async ({ ceiling }, host) => ({
    async execute(sql, limit = Infinity) {
      host.signal.throwIfAborted();
      const last = Number(/^count to (\\d+)$/im.exec(sql)?.[1]);
      if (!(last <= ceiling)) throw new DreError(\`Expected "count to N", with N up to \${ceiling}.\`);
      return { columns, batches: batchesFromRows(columns, countTo(Math.min(last, limit), host.signal)) };
    },
    async close() {},
  }),
});

export default definePlugin({ sources: [source] });
`;

const format = (name: string) => `import { defineFormat, definePlugin, isNull, textReaderFor } from "@dre/core/plugin";
import * as z from "zod";

/** One JSON array a line, with every value as its exact text. Holds one batch at a time. */
export const format = defineFormat({
  name: "${name}",
  extension: "jsonl",
  mediaType: "application/jsonl",
  options: z.strictObject({ header: z.boolean().default(true).describe("Start with the column names.") }),
  async write({ options, tables, sink }) {
    const send = (rows: unknown[][]) => sink.write(Buffer.from(rows.map((row) => \`\${JSON.stringify(row)}\\n\`).join("")));
    for await (const { columns, batches } of tables) {
      if (options.header) await send([columns.map((column) => column.name)]);
      for await (const { length, vectors } of batches) {
        const readers = vectors.map((vector, index) => {
          const read = textReaderFor(columns[index]!.type, vector);
          return (row: number) => (isNull(vector, row) ? null : read(row));
        });
        await send(Array.from({ length }, (_, row) => readers.map((read) => read(row))));
      }
    }
  },
});

export default definePlugin({ formats: [format] });
`;

const destination = (name: string) => `import { constants, copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { claimPath, defineDestination, definePlugin, ifExistsOption, systemCodeOf } from "@dre/core/plugin";
import * as z from "zod";

/** Copies each file into a folder. */
export const destination = defineDestination({
  name: "${name}",
  fields: z.object({ folder: z.string().describe("Where the files go.") }),
  options: z.strictObject({ if_exists: ifExistsOption() }),
  files: "each",
  open: async ({ folder }, host) => ({
    async deliver({ path, files: [file], options }) {
      host.signal.throwIfAborted();
      const wanted = join(host.resolvePath(folder), path);
      await mkdir(dirname(wanted), { recursive: true });
      const location = await claimPath("${name}", wanted, options.if_exists, (candidate, replace) =>
        copyFile(file!.path, candidate, replace ? 0 : constants.COPYFILE_EXCL).then(
          () => true,
          (error) => (systemCodeOf(error) === "EEXIST" ? false : Promise.reject(error)),
        ),
      );
      return { location };
    },
    async close() {},
  }),
});

export default definePlugin({ destinations: [destination] });
`;

export const pluginStarters: Record<PluginKind, { code(name: string): string; test: string }> = {
  source: {
    code: source,
    test: `import { describeSource } from "@dre/testkit";
import { source } from "../src/index.js";

describeSource(source, { series: (count) => \`count to \${count}\`, invalid: "count backwards" });
`,
  },
  format: {
    code: format,
    test: `import { describeFormat } from "@dre/testkit";
import { format } from "../src/index.js";

describeFormat(format, {
  readBack: (file) => file.toString().trimEnd().split("\\n").slice(1).map((line) => JSON.parse(line)),
});
`,
  },
  destination: {
    code: destination,
    test: `import { describeDestination, filesUnder, tempDir } from "@dre/testkit";
import { destination } from "../src/index.js";

describeDestination(destination, {
  receiver() {
    const folder = tempDir();
    return { fields: { folder }, files: () => filesUnder(folder) };
  },
});
`,
  },
};
