// Renders a format's HTML template: the engine has the language and the values, the format has the number codes.
import { posix } from "node:path";
import {
  Dict,
  defineFunction,
  describe,
  escapeHtml,
  fail,
  listOf,
  operation,
  plain,
  safeText,
  stringArgument,
  type Template,
  type Value,
} from "@dre/jinja";
import { parseTemplate } from "../../config/jinja.js";
import { isNumberType, isTemporalType } from "../../data/batch.js";
import { SECONDS_PER_DAY } from "../../data/calendar.js";
import { toDreError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import type { DocumentTemplate } from "../../plugin/format.js";
import { calendarFunctions } from "../../template/calendar-functions.js";
import { DateTimeValue, DateValue } from "../../template/dates.js";
import { ResultValue, RowValue } from "../../template/values.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedOutput } from "../job.js";
import type { Product } from "./product.js";

type Table = DocumentTemplate["tables"][number];

const isAvailable = (name: string) => /^(var|run|target|raise_error)$/.test(name) || calendarFunctions.has(name);
const parsed = new WeakMap<PreparedOutput, Map<string, Template>>();

function columnIndex({ query, columns }: Pick<Table, "query" | "columns">, nameValue: Value): number {
  const name = stringArgument(nameValue, "A column's name");
  const index = columns.findIndex((column) => column.name === name);
  return index >= 0
    ? index
    : fail(
        `"${query}" has no column "${name}". ${suggestion(
          name,
          columns.map((column) => column.name),
          "It has",
        )}`,
      );
}

function tableFunction(document: DocumentTemplate): Value {
  return defineFunction("table", ["result", "columns?"], ([result, names = null], context) => {
    if (!(result instanceof ResultValue)) return fail(`table() needs one of \`results\`, not ${describe(result)}.`);
    const { query, columns, rows } = result;
    const shown =
      names === null
        ? columns.map((_, index) => index)
        : listOf(names, context).map((name) => columnIndex(result, name));
    const classes = columns.map(({ type }) =>
      isNumberType(type) ? ' class="num"' : isTemporalType(type) ? ' class="date"' : "",
    );
    const cell = (tag: string, index: number, text: string) => `<${tag}${classes[index]}>${escapeHtml(text)}</${tag}>`;
    const head = shown.map((index) => cell("th", index, columns[index]!.name)).join("");
    const body = rows.map(
      ({ cells }) =>
        `<tr>${shown.map((index) => cell("td", index, document.formatCell(query, columns[index]!, cells[index] ?? null))).join("")}</tr>`,
    );
    return safeText(
      `<table class="dre-table">\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body.join("\n")}\n</tbody>\n</table>`,
    );
  });
}

export async function renderDocument(
  { plan, project }: BindingRun,
  { prepared, row }: Product,
  document: DocumentTemplate,
): Promise<string> {
  const { calendar, locale } = plan.templates.facts;
  const resultOf = (table: Pick<Table, "query" | "columns" | "rows">) => {
    const formatted = ({ cells }: RowValue, name: string) => {
      if (name !== "fmt") return undefined;
      return defineFunction("fmt", ["column"], ([column]) => {
        const index = columnIndex(table, column);
        return document.formatCell(table.query, table.columns[index]!, cells[index] ?? null);
      });
    };
    return new ResultValue(
      table.query,
      table.columns,
      table.rows,
      (cells) => new RowValue(table.columns, cells, calendar, formatted),
    );
  };
  const tabs = document.tables.map((table) => ({ name: table.name, result: resultOf(table) }));
  const driver =
    row && resultOf({ query: prepared.output.forEach!.query, columns: row.each.columns, rows: [row.each.cells] });
  const values = new Map<string, Value | undefined>([
    [
      "results",
      new Dict(
        [...tabs.map(({ result }) => result), ...(driver ? [driver] : [])].map((result) => [result.query, result]),
      ),
    ],
    [
      "tabs",
      tabs.map(
        ({ name, result }) =>
          new Dict([
            ["name", name],
            ["result", result],
          ]),
      ),
    ],
    ["each", driver?.rows[0]],
    ["locale", locale],
    ["table", tableFunction(document)],
  ]);
  const date = operation(["code?"], (value: Value, [code = "yyyy-mm-dd"]) => {
    if (value === null) return "";
    const wall =
      value instanceof DateTimeValue
        ? value.wall + value.nanos / 1e9
        : value instanceof DateValue
          ? value.days * SECONDS_PER_DAY
          : undefined;
    return document.formatDate(
      wall ?? fail(`The filter date needs a date, not ${describe(value)}.`),
      stringArgument(code, "The format"),
    );
  });

  const templates = parsed.get(prepared) ?? new Map<string, Template>();
  parsed.set(prepared, templates);
  const templateAt = (file: string | undefined) => {
    const source = () =>
      file === undefined
        ? document.fallback
        : (document.prepare?.(project.files.text(file), file) ?? project.files.text(file));
    if (!templates.has(file ?? "")) templates.set(file ?? "", parseTemplate(source(), file ?? "the default document"));
    return templates.get(file ?? "")!;
  };
  const load = (name: string, from: string) => {
    const file = project.files.findTemplate(name, posix.dirname(from));
    return file === undefined ? undefined : templateAt(file);
  };
  try {
    const setup = {
      names: (name: string) => values.get(name),
      only: isAvailable,
      escape: escapeHtml,
      filters: { date },
      load,
    };
    return plain(await plan.templates.render(templateAt(prepared.output.templateFile), setup));
  } catch (error) {
    throw toDreError(error, { code: "render-failed" });
  }
}
