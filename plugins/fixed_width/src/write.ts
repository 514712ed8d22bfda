import {
  DreError,
  type FormatJob,
  type Host,
  isDreError,
  isNumberType,
  isTemporalType,
  type Table,
} from "@dre/core/plugin";
import { headerSource, type LineSource, TextFile } from "@dre/text-files";
import type { Field } from "./field.js";
import { Grid } from "./grid.js";
import type { Options } from "./options.js";
import { type RecordSettings, writeRecords } from "./records.js";
import { Ruler } from "./ruler.js";

/** Holds one batch at a time, whatever the size of the report. */
export async function write({ options, tables, sink }: FormatJob<Options>, host: Host): Promise<void> {
  const warnings = new Set<string>();
  await TextFile.write(sink, options.encoding, async (file) => {
    const settings: RecordSettings = {
      grid: new Grid(),
      options,
      ruler: new Ruler(options.width_unit, file.encoding),
      onNumberCut: ({ name }) => warnings.add(`\`truncate\` cut numbers in column "${name}", which changes them.`),
    };
    let recordCount = 0;
    let recordWidth = 0;
    const add = (fields: readonly Field[], source: LineSource) => {
      recordCount += source.batch.length;
      return file.add((lines) => writeRecords(fields, source, settings, lines), source);
    };

    for await (const { table, fields } of sectionsOf(options, tables)) {
      const indexes = fields.map((field) => columnIndexOf(field, table));
      const columns = indexes.map((index) => table.columns[index]!);
      fields.forEach(({ name, pad, align, number }, index) => {
        if (pad !== "0" || align !== "left" || !(number ?? isNumberType(columns[index]!.type))) return;
        warnings.add(
          `Column "${name}" is filled with zeros on the right, which changes its numbers. Set \`align: right\`.`,
        );
      });
      recordWidth = Math.max(
        recordWidth,
        fields.reduce((sum, { width }) => sum + width, 0),
      );
      if (options.header) {
        await add(
          fields.map(labelField),
          headerSource(
            fields.map(({ name }) => name),
            fields.map(({ label }) => label),
          ),
        );
      }
      let firstRow = 1;
      for await (const { length, vectors } of table.batches) {
        const batch = { length, vectors: indexes.map((index) => vectors[index]!) };
        try {
          await add(fields, { columns, batch, firstRow });
        } catch (error) {
          // Each of the file's queries counts its rows from 1.
          if (!options.records || !isDreError(error)) throw error;
          throw new DreError(`In query "${table.query}": ${error.message}`, error.details);
        }
        firstRow += length;
      }
    }

    const { block, line_ending } = options;
    if (!block) return;
    const filler = Buffer.from(block.fill.repeat(recordWidth) + line_ending);
    for (; recordCount % block.size !== 0; recordCount++) await file.add((lines) => lines.append(filler));
  });
  for (const warning of warnings) host.log("warn", warning);
}

async function* sectionsOf(
  options: Options,
  tables: AsyncIterable<Table>,
): AsyncGenerator<{ table: Table; fields: readonly Field[] }> {
  const stored = new Map<string, Table>();
  for await (const table of tables) {
    if (options.columns) yield { table, fields: options.columns };
    else stored.set(table.query, table);
  }
  for (const { query, columns } of options.records ?? []) {
    // `on_empty: skip` leaves a query out.
    const table = stored.get(query);
    if (table) yield { table, fields: columns };
  }
}

function columnIndexOf({ name, dateFormat }: Field, { columns, query }: Table): number {
  const names = columns.map((column) => column.name);
  const index = names.indexOf(name);
  if (index < 0) {
    throw new DreError(`The layout names the column "${name}", which the query "${query}" does not have.`, {
      hint: `Its columns are: ${names.join(", ")}.`,
    });
  }
  if (index !== names.lastIndexOf(name)) {
    throw new DreError(`The query "${query}" has several columns named "${name}".`, { hint: "Rename all but one." });
  }
  const { type } = columns[index]!;
  if (dateFormat !== undefined && !isTemporalType(type)) {
    throw new DreError(`\`date_format\` needs a date, time or timestamp, and column "${name}" is ${type.kind}.`, {
      hint: "Cast the column in the SQL.",
    });
  }
  return index;
}

function labelField({ name, label, width }: Field): Field {
  return { name, label, width, align: "left", pad: " ", nullFill: " ", truncate: true };
}
