import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import ExcelJS from "exceljs";
import { failure } from "../../errors/diagnostics.js";
import { isDreError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import type { LookupConfig } from "./config.js";
import { type Cell, type Grid, invalidLookup, type Line } from "./grid.js";
import { gridOf } from "./header.js";

const MAX_UNPACKED_BYTES = 2 ** 30;
const EXCEL_DIGITS = 15;

function cellOf(value: ExcelJS.CellValue, cell: ExcelJS.Cell, file: string): Cell {
  if (value === null || value === undefined || typeof value === "string") return value ?? null;
  if (typeof value === "boolean") return { typed: String(value) };
  if (typeof value === "number") {
    const digits = String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(EXCEL_DIGITS)));
    // A code such as 00123 is stored as a number, and shown through a format of zeros.
    return {
      typed: /^0+$/.test(cell.numFmt ?? "") && /^\d+$/.test(digits) ? digits.padStart(cell.numFmt.length, "0") : digits,
    };
  }
  if (value instanceof Date)
    return {
      typed: value
        .toISOString()
        .replace(/T00:00:00.000Z|(\.000)?Z/, "")
        .replace("T", " ")
        .replace(/^1899-12-30 /, ""),
    };
  if ("richText" in value) return value.richText.map(({ text }) => text).join("");
  if ("hyperlink" in value) return cellOf(value.text, cell, file);
  const row = Number(cell.row);
  if ("error" in value) throw invalidLookup(`The cell ${cell.address} holds the error ${value.error}.`, file, row);
  if (cell.result !== undefined) return cellOf(cell.result, cell, file);
  throw invalidLookup(
    `The formula in ${cell.address} has no saved result.`,
    file,
    row,
    "Open the workbook in Excel and save it.",
  );
}

async function open(bytes: Buffer, file: string): Promise<ExcelJS.Workbook> {
  try {
    const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries();
    if (entries.reduce((size, entry) => size + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
      throw failure("limit-exceeded", "The workbook unpacks past the limit of 1 GB.", { file });
    }
    return await new ExcelJS.Workbook().xlsx.load(bytes as unknown as ExcelJS.Buffer, {
      ignoreNodes: ["drawing", "picture", "tableParts", "dataValidations", "conditionalFormatting"],
    });
  } catch (error) {
    if (isDreError(error)) throw error;
    throw invalidLookup(
      "The file cannot be read as an xlsx workbook.",
      file,
      undefined,
      "Open it in Excel, remove any password, and save as xlsx.",
    );
  }
}

export async function readXlsx(bytes: Buffer, config: LookupConfig, file: string): Promise<Grid> {
  const { worksheets } = await open(bytes, file);
  const wanted = config.sheet === undefined ? undefined : String(config.sheet);
  const sheet = worksheets.find(({ name, state, actualRowCount }) =>
    wanted === undefined
      ? state === "visible" && actualRowCount > 0
      : name.trim().toLowerCase() === wanted.trim().toLowerCase(),
  );
  if (!sheet) {
    const hint = suggestion(
      wanted ?? "",
      worksheets.map(({ name }) => name),
      "Its sheets",
    );
    throw invalidLookup(
      wanted === undefined ? "The workbook is empty." : `The workbook has no sheet "${wanted}".`,
      file,
      undefined,
      hint,
    );
  }
  const lines: Line[] = [];
  sheet.eachRow((row, number) => {
    const cells: Cell[] = [];
    row.eachCell((cell, column) => {
      // A value merged down a column belongs to each row; one merged across a row is there once.
      cells[column - 1] = cell.master.col === cell.col ? cellOf(cell.master.value, cell.master, file) : null;
    });
    lines.push({ number, cells: Array.from(cells, (cell) => cell ?? null) });
  });
  return gridOf(lines, config, file);
}
