import { type Batch, batchFromRows, type Column, type Format, type Row, type Sink, types } from "@dre/core/plugin";
import { describe, expect, test } from "vitest";
import { parseSettings, testHost } from "./host.js";
import { undescribedSettings } from "./settings.js";
import { plainRendering, writeFixture } from "./write.js";

export interface FormatSuite {
  /** The output's options as written in YAML, which may depend on the table's columns. */
  readonly options?: object | ((columns: readonly Column[]) => object);
  /**
   * The file's data rows, from a reader that is not the plugin's. Each value is compared as `String(value)` with its
   * spelling in text formats, and null as null.
   */
  readBack(file: Buffer, columns: readonly Column[]): unknown[][] | Promise<unknown[][]>;
  /** Tables that the format cannot give back exactly, by design. */
  readonly except?: readonly (keyof typeof tables)[];
}

const table = (type: Column["type"], ...values: (string | null)[]) => ({
  columns: [
    { name: "id", type: types.int32 },
    { name: "value", type },
  ],
  rows: values.map((value, index) => [String(index + 1), value]),
});

const tables = {
  integers: table(types.int64, "0", "-1", "9007199254740993", "-9223372036854775808", null),
  decimals: table({ kind: "decimal", precision: 9, scale: 2 }, "5.10", "-0.05", "1234567.89", null),
  wideDecimals: table({ kind: "decimal", precision: 38, scale: 18 }, "-12345678901234567890.123456789012345678", null),
  floats: table(types.float64, "0.1", "-1234.5", "0.30000000000000004", null),
  booleans: table(types.boolean, "true", "false", null),
  text: table(types.text, "plain", 'a, "b"', "Zoë 東京 🙂", "<&>'", "NULL", null),
  lineBreaks: table(types.text, "one\ntwo", "one\r\ntwo"),
  dates: table(types.date, "2031-03-09", "2024-02-29", null),
  oldDates: table(types.date, "1899-12-30", "1066-10-14"),
  times: table(types.time, "00:00:00", "14:05:59", null),
  timestamps: table(types.timestamp, "2031-03-09 14:05:00", "1969-12-31 23:59:59", null),
  microseconds: table(types.timestamp, "2026-05-06 07:08:09.123456"),
  noRows: table(types.text),
  manyBatches: table(types.text, ...Array.from({ length: 5000 }, (_, row) => (row % 7 ? `row ${row}` : null))),
};

/** The duties of every format. */
export function describeFormat<Options, TabOptions>(format: Format<Options, TabOptions>, suite: FormatSuite): void {
  const optionsFor = (columns: readonly Column[]): object =>
    typeof suite.options === "function" ? suite.options(columns) : (suite.options ?? {});
  const { columns, rows } = tables.manyBatches;

  async function write(batches: () => AsyncGenerator<Batch>, sink: Sink): Promise<void> {
    const options = await parseSettings(format.options, optionsFor(columns));
    const tabOptions = (format.tabOptions && (await parseSettings(format.tabOptions, {}))) as TabOptions;
    async function* only() {
      const tab = { query: "data", name: "data", named: false, options: tabOptions };
      yield { ...tab, columns, batches: { [Symbol.asyncIterator]: batches } };
    }
    await format.write({ options, tables: only(), sink, ...plainRendering }, testHost());
  }
  async function* repeat(batchRows: readonly Row[], times: number): AsyncGenerator<Batch> {
    const batch = batchFromRows(columns, batchRows);
    for (let count = 0; count < times; count++) yield batch;
  }

  describe(`the ${format.name} format conforms`, () => {
    test("has a valid name and extension, and describes every option", () => {
      expect(format.name).toMatch(/^[a-z0-9_]+$/);
      expect(format.extension).toMatch(/^\w+$/);
      expect(undescribedSettings(format.options)).toEqual([]);
    });

    test("refuses an unknown option", async () => {
      await expect(parseSettings(format.options, { ...optionsFor(columns), no_such_option: 1 })).rejects.toThrow();
    });

    for (const [name, fixture] of Object.entries(tables)) {
      if (suite.except?.some((excepted) => excepted === name)) continue;
      test(`gives back ${name}`, async () => {
        const file = await writeFixture(format, fixture, optionsFor(fixture.columns));
        const read = await suite.readBack(file, fixture.columns);
        const spell = (value: unknown) => (value === null ? null : String(value as string));
        expect(read.map((row) => row.map(spell))).toEqual(fixture.rows);
      });
    }

    test("fails when the query fails midway", async () => {
      async function* failing() {
        yield* repeat(rows, 2);
        throw new Error("The connection was lost.");
      }
      await expect(write(failing, { write: async () => {} })).rejects.toThrow("The connection was lost.");
    });

    test("fails when the disk is full", async () => {
      const full = { write: () => Promise.reject(new Error("No space left.")) };
      await expect(write(() => repeat(rows, 2), full)).rejects.toThrow("No space left.");
    });

    test("has finished writing when it returns", async () => {
      let pending = 0;
      const slow = async () => {
        pending++;
        await new Promise((resolve) => setTimeout(resolve, 2));
        pending--;
      };
      await write(() => repeat(rows, 4), { write: slow });
      expect(pending).toBe(0);
    });
  });
}
