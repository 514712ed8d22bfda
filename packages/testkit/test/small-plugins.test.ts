// The suites serve plugins that are far simpler than DRE's own.
import { batchesFromRows, defineFormat, defineSource, rowsOf, types } from "@dre/core/plugin";
import { describeFormat, describeSource } from "../src/index.js";

const noSettings = {
  "~standard": {
    validate: (value) => (Object.keys(value).length > 0 ? { issues: [{ message: "is unknown" }] } : { value }),
    jsonSchema: { input: () => ({ type: "object" }) },
  },
};

const counter = defineSource({
  name: "counter",
  fields: noSettings,
  dialect: { identifierQuote: '"' },
  open: async () => ({
    async execute(statement, limit = Infinity) {
      const count = /^count to (\d+)$/.exec(statement)?.[1];
      if (!count) throw new Error("Say: count to 3");
      const columns = [{ name: "n", type: types.int32 }];
      const rows = Array.from({ length: Math.min(Number(count), limit) }, (_, index) => [index + 1]);
      return { columns, batches: batchesFromRows(columns, rows) };
    },
    close: async () => {},
  }),
});

describeSource(counter, { series: (count) => `count to ${count}`, invalid: "sing" });

const jsonLines = defineFormat({
  name: "jsonl",
  extension: "jsonl",
  mediaType: "application/jsonl",
  options: noSettings,
  async write({ tables, sink }) {
    const line = (row) => `${JSON.stringify(row, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`;
    for await (const { columns, batches } of tables) {
      for await (const batch of batches) await sink.write(Buffer.from(rowsOf(columns, batch).map(line).join("")));
    }
  },
});

describeFormat(jsonLines, {
  readBack: (file) =>
    String(file)
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line)),
});
