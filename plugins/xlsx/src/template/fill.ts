// Fills a copy of a template. Parts that point at moved rows are patched, and all others keep their bytes.
import type { Host, Table } from "@dre/core/plugin";
import { absoluteName, parseArea } from "../addresses.js";
import type { SheetEntry } from "../groundwork.js";
import { packNow } from "../package/compressor.js";
import { CONTENT_TYPES, contentTypes } from "../package/office-package.js";
import { isBound, type Job, type TabOptions } from "../settings/options.js";
import { writeTable } from "../sheet/table.js";
import type { Workbook } from "../workbook.js";
import { attributeOf, childrenOf, descendantsOf, textOf } from "../xml.js";
import { resolveBindings, type SheetFill } from "./bindings.js";
import { Changes } from "./changes.js";
import { updateChart, updateDrawing, updatedVml } from "./drawings.js";
import { fillSheet } from "./fill-sheet.js";
import { movePivotTable, updatePivotCache } from "./pivots.js";
import { never } from "./row-shift.js";
import { renameTableColumns, updateTable } from "./tables.js";
import { loadTemplate, type TemplateParts } from "./template-parts.js";

type Tables = readonly Table<TabOptions>[];

/** The elements through which a sheet can point at another's cells. */
const POINTING_ELEMENTS = "f|formula[12]?|hyperlink|cfvo";
const NOTHING: SheetFill = { blocks: [], labels: [], areas: [] };

export async function openTemplate(file: string, host: Host) {
  const parts = await loadTemplate(file, host);
  return { parts, fill: (workbook: Workbook, tables: Tables, job: Job) => fillTemplate(parts, workbook, tables, job) };
}

/** Those of `tables` that no binding names get sheets of their own. */
async function fillTemplate(template: TemplateParts, workbook: Workbook, tables: Tables, job: Job): Promise<void> {
  const { parts } = workbook;
  // An .xltx is a workbook in all but this.
  for (const { attributes } of childrenOf(parts.edit(CONTENT_TYPES))) {
    if (attributes.PartName === `/${workbook.path}`) attributes.ContentType = contentTypes.officeDocument;
  }
  const sheets = workbook.sheets.filter(({ path }) => template.paths.has(path));
  const changes = new Changes();
  const fills = await resolveBindings(workbook, sheets, tables, job, changes);
  if (fills.size === 0) return;

  for (const sheet of sheets)
    if (fills.has(sheet) || template.hasElement(sheet.path, "f")) changes.markChanged(sheet.name);
  for (const [sheet, fill] of fills) {
    for (const { row, rowCount } of fill.blocks) changes.shifts.on(sheet.name).insertBelow(row, rowCount - 1);
    for (const { path } of parts.related(sheet.path, "table"))
      renameTableColumns(parts.edit(path), fill, changes, sheet.name);
  }

  for (const table of tables)
    if (!isBound(table, job.options))
      await writeTable(workbook, table, job.options, (formula) => changes.formula(formula));
  for (const sheet of sheets) {
    updateAttachedParts(template, workbook, sheet, changes);
    if (fills.has(sheet) || (sheet.isWorksheet && template.hasElement(sheet.path, POINTING_ELEMENTS))) {
      await fillSheet(workbook, sheet, fills.get(sheet) ?? NOTHING, changes);
    }
  }
  updateWorkbookParts(workbook, sheets, changes);
}

function updateAttachedParts(template: TemplateParts, { parts }: Workbook, sheet: SheetEntry, changes: Changes): void {
  const { name } = sheet;
  const shift = changes.shifts.on(name);
  for (const { type, path } of parts.related(sheet.path)) {
    switch (type) {
      case "table":
        updateTable(parts.edit(path), changes, name);
        break;
      case "pivotTable":
        movePivotTable(parts.edit(path), shift);
        break;
      case "drawing":
        updateDrawing(parts.edit(path), changes, name);
        for (const chart of parts.related(path))
          if (/^chart(Ex)?$/.test(chart.type)) updateChart(parts.edit(chart.path), changes);
        break;
      case "comments":
      case "threadedComment":
        for (const comment of descendantsOf(parts.edit(path), type === "comments" ? "comment" : type)) {
          comment.attributes.ref = shift.cells(attributeOf(comment, "ref"), never);
        }
        break;
      case "ctrlProp":
        changes.updateAttributes(parts.edit(path), ["fmlaLink"], { sheet: name });
        changes.updateAttributes(parts.edit(path), ["fmlaRange"], { sheet: name, isRange: true });
        break;
      case "vmlDrawing": {
        const vml = template.bytes(path).toString();
        const updated = updatedVml(vml, changes, name);
        if (updated !== vml) parts.put(path, packNow(Buffer.from(updated)));
      }
    }
  }
}

function updateWorkbookParts(workbook: Workbook, sheets: readonly SheetEntry[], changes: Changes): void {
  const { parts } = workbook;
  const definitions = descendantsOf(parts.edit(workbook.path), "definedName");
  changes.updateNames(definitions);
  const names = new Map(definitions.map((node) => [attributeOf(node, "name").toLowerCase(), textOf(node)]));
  for (const sheet of sheets) {
    for (const { path } of parts.related(sheet.path, "table")) {
      const table = parts.read(path);
      const area = parseArea(attributeOf(table, "ref"));
      if (area) names.set(attributeOf(table, "displayName").toLowerCase(), absoluteName(sheet.name, area));
    }
  }
  for (const link of parts.related(workbook.path)) {
    if (link.type === "pivotCacheDefinition") updatePivotCache(parts.edit(link.path), changes, names);
    // It lists formula cells by address. Excel builds a new one, but calls a wrong one damage.
    if (link.type === "calcChain") parts.remove(workbook.path, link);
  }
  workbook.calculateOnLoad();
}
