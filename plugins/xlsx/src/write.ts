import { DreError, type Host, type Table } from "@dre/core/plugin";
import { Groundwork } from "./groundwork.js";
import { blankParts } from "./package/blank.js";
import { bindsQueries, type Job, type TabOptions } from "./settings/options.js";
import { writeTable } from "./sheet/table.js";
import { Workbook } from "./workbook.js";

function openTemplate(file: string, host: Host) {
  return host.shared(`xlsx/filler/${file}`, async () => (await import("./template/fill.js")).openTemplate(file, host));
}

/** Holds one batch and a few megabytes of XML at a time. Compressed sheets wait in the spool until the last ends. */
export async function writeWorkbook(job: Job, host: Host): Promise<void> {
  const { options } = job;
  const template = options.template && (await openTemplate(options.template.file, host));
  const byOutput = await host.shared("xlsx/groundwork", async () => new WeakMap<object, Groundwork>());
  if (!byOutput.has(options)) byOutput.set(options, new Groundwork(template?.parts ?? blankParts()));
  const workbook = new Workbook(byOutput.get(options)!, host);
  try {
    const unmatched = new Set(Object.keys(options.columns ?? {}));
    const stored: Table<TabOptions>[] = [];
    let skipped = job.tabs?.length ?? 0;
    for await (const table of job.tables) {
      skipped--;
      for (const { name } of table.columns) unmatched.delete(name);
      // An added sheet waits too, since its formulas may point at rows that a block moves.
      if (bindsQueries(options)) stored.push(table);
      else await writeTable(workbook, table, options);
    }
    const [missing] = unmatched;
    // The column may belong to a tab that had no rows today.
    if (missing !== undefined && skipped <= 0) {
      throw new DreError(`The output's \`columns\` sets "${missing}", but no sheet has that column.`, {
        hint: "Column names match exactly, case included.",
      });
    }
    if (workbook.sheets.length === 0) throw new DreError("A workbook needs at least one sheet, and no query has one.");
    await template?.fill(workbook, stored, job);
    await workbook.save(job.sink);
  } finally {
    await workbook.close();
  }
}
