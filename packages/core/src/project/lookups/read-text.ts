import iconv from "iconv-lite";
import { isLosslessNumber, parse as parseJson } from "lossless-json";
import Papa from "papaparse";
import { isRecord } from "../../config/json.js";
import { messageOf } from "../../errors/error.js";
import type { LookupConfig } from "./config.js";
import { type Cell, type Grid, invalidLookup, type Line, setting, textOf } from "./grid.js";
import { filledCount, gridOf } from "./header.js";
import { gridOfObjects } from "./objects.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LINES = 200;

export function decode(bytes: Buffer, { encoding = "utf-8" }: LookupConfig, file: string): string {
  if (!iconv.encodingExists(encoding)) throw invalidLookup(`"${String(encoding)}" is not a known \`encoding\`.`, file);
  const text = iconv.decode(bytes, encoding).replace(/\r\n?/g, "\n");
  const damaged = text.search(/[\ufffd\0]/);
  if (damaged < 0) return text;
  const lines = text.slice(0, damaged).split("\n");
  const near = text
    .slice(damaged - lines.at(-1)!.length)
    .split("\n", 1)[0]!
    .replaceAll("\0", "")
    .slice(0, 60);
  const hint = `Save it as UTF-8, or name its encoding. ${setting(file, "encoding: windows-1252")} For Excel's Unicode Text, it is utf-16.`;
  throw invalidLookup(`Row ${lines.length} has bytes that are not ${encoding}, in: ${near}`, file, lines.length, hint);
}

function linesOf(text: string, delimiter: string, file: string, preview = 0): Line[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  let number = 1;
  const lines = data.map((cells) => {
    const line = { number, cells };
    for (const cell of cells) if (cell.includes("\n")) number += cell.split("\n").length - 1;
    number++;
    return line;
  });
  const broken = errors[0] && lines[errors[0].row ?? 0]?.number;
  if (broken)
    throw invalidLookup(
      `Row ${broken} has a quote that is not closed, or text after a closing quote.`,
      file,
      broken,
      'Inside a quoted value, write " twice.',
    );
  return lines;
}

/** How many of the first lines have the most common number of fields, if that is more than one. */
function evenness(text: string, delimiter: string, file: string): number {
  try {
    const widths = linesOf(text, delimiter, file, SAMPLE_LINES)
      .filter(filledCount)
      .map(({ cells }) => cells.length);
    return Math.max(
      0,
      ...widths.filter((width) => width > 1).map((width) => widths.filter((other) => other === width).length),
    );
  } catch {
    return 0;
  }
}

function delimiterOf(text: string, file: string): string {
  const [best, second] = DELIMITERS.map((delimiter) => ({ delimiter, score: evenness(text, delimiter, file) })).sort(
    (a, b) => b.score - a.score,
  );
  if (best!.score > 0 && best!.score === second!.score) {
    const choices = [best!, second!].map(({ delimiter }) => JSON.stringify(delimiter)).join(" or ");
    throw invalidLookup(`The delimiter could be ${choices}.`, file, 1, setting(file, "delimiter"));
  }
  // One column whose values now and then hold a semicolon is still one column.
  const total = text.split("\n", SAMPLE_LINES).filter((line) => line.trim()).length;
  return best!.score > 1 || best!.score === total || total === 2 ? best!.delimiter : ",";
}

export function readCsv(fullText: string, config: LookupConfig, file: string): Grid {
  // Excel's own hint. Its line stays, blank, so that row numbers hold.
  const [hintLine = "", hinted] = /^"?sep=(.)"?(?=\n)/.exec(fullText) ?? [];
  const text = fullText.slice(hintLine.length).replace(/\x1a\n?$/, "");
  const delimiter = config.delimiter?.replace("\\t", "\t") ?? hinted ?? delimiterOf(text, file);
  const lines = linesOf(text, delimiter, file);
  const grid = gridOf(lines, config, file);
  const firstRow = grid.lines[0]?.number ?? Infinity;
  const lone =
    grid.names.length > 1 &&
    lines.find((line) => line.number >= firstRow && line.cells.length === 1 && filledCount(line) === 1);
  if (lone) {
    const hint = `Delete it if it is a note, or add the missing delimiters. If the file uses another delimiter: ${setting(file, "delimiter")}`;
    throw invalidLookup(
      `Row ${lone.number} ("${textOf(lone.cells[0]).slice(0, 40)}") has one field, and the header has ${grid.names.length}.`,
      file,
      lone.number,
      hint,
    );
  }
  return { ...grid, isContinental: delimiter === ";" };
}

function parsed(text: string, file: string, firstLine: number): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? 0);
    throw invalidLookup(
      `This is not valid JSON: ${messageOf(error)}.`,
      file,
      firstLine + text.slice(0, position).split("\n").length - 1,
    );
  }
}

function entriesOf(item: unknown, number: number, file: string): [string, Cell][] {
  if (!isRecord(item) || isLosslessNumber(item)) throw invalidLookup(`Row ${number} is not an object.`, file);
  return Object.entries(item).map(([name, value]) => {
    if (value === null || typeof value === "string") return [name, value];
    if (typeof value === "boolean" || isLosslessNumber(value)) return [name, { typed: value.toString() }];
    throw invalidLookup(`Row ${number}, column "${name}" holds a list or an object.`, file);
  });
}

export function readJson(text: string, file: string): Grid {
  const items = parsed(text, file, 1);
  if (!Array.isArray(items)) throw invalidLookup("The file must hold one array of objects.", file);
  return gridOfObjects(
    items.map((item: unknown, index) => ({ number: index + 1, entries: entriesOf(item, index + 1, file) })),
    file,
  );
}

export function readJsonLines(text: string, file: string): Grid {
  const objects = text
    .split("\n")
    .flatMap((line, index) =>
      line.trim() === ""
        ? []
        : { number: index + 1, entries: entriesOf(parsed(line, file, index + 1), index + 1, file) },
    );
  return gridOfObjects(objects, file);
}
