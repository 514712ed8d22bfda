// From an output's tables to one finished HTML page.
import { relative } from "node:path";
import { DreError, type FormatJob, type Host, type Row, rowsOf } from "@dre/core/plugin";
import { Assets } from "./assets/assets.js";
import { type ScannedHtml, scanHtml } from "./assets/html.js";
import { markAddresses, withoutMarks } from "./assets/marks.js";
import { formatCell, formatDate } from "./cells.js";
import { DEFAULT_DOCUMENT, TABLE_CSS } from "./looks.js";
import type { DocumentOptions, TabOptions } from "./options.js";

type Job = FormatJob<DocumentOptions, TabOptions>;

const DOCTYPE = /^(?:\s|<!--.*?-->)*<!doctype/is;
const UP_TO_HEAD = /^(?:\s*(?:<!--.*?-->|<(?:!doctype|html|head)\b[^>]*>))*/is;

/** Holds every row, up to `max_rows`. */
async function readTables({ tables, options }: Job) {
  const read = [];
  let total = 0;
  for await (const { query, name, columns, batches, options: own } of tables) {
    const codes = new Map(Object.entries(own.columns).map(([column, { format }]) => [column, format]));
    const absent = [...codes.keys()].find((formatted) => !columns.some((column) => column.name === formatted));
    if (absent !== undefined) throw new DreError(`\`columns\` names "${absent}", which "${query}" does not return.`);
    const rows: Row[] = [];
    for await (const batch of batches) {
      total += batch.length;
      if (total > options.max_rows) {
        throw new DreError(`The document would have more than ${options.max_rows} rows, and it is never cut short.`, {
          hint: "Aggregate or filter the queries, or raise `max_rows`.",
        });
      }
      for (const row of rowsOf(columns, batch)) rows.push(row);
    }
    read.push({ query, name, columns, rows, codes });
  }
  return read;
}

/** `css` goes ahead of the template's own, which therefore overrides it. */
export async function composePage(
  job: Job,
  host: Host,
  { embed, css = "" }: { embed: boolean; css?: string },
): Promise<ScannedHtml> {
  const tables = await readTables(job);
  const codesByQuery = new Map(tables.map(({ query, codes }) => [query, codes]));
  const rendered = await job.renderDocument({
    fallback: DEFAULT_DOCUMENT,
    prepare: markAddresses,
    tables,
    formatCell: (query, column, value) => formatCell(column, value, codesByQuery.get(query)?.get(column.name), job.run),
    formatDate: (wallSeconds, code) => formatDate(wallSeconds, code, job.run.locale),
  });

  const assets = await Assets.of(host);
  const file = relative(host.projectDir, job.options.template?.file ?? host.projectDir).replaceAll("\\", "/");
  const { html, language } = scanHtml(rendered, (address) => {
    const uri = assets.embed(address, file);
    return embed ? uri : address;
  });
  const head = `\n<meta charset="utf-8">\n<style>${css}${TABLE_CSS}</style>`;
  // Without a doctype, browsers lay tables out by their rules of the 1990s.
  const whole = withoutMarks(DOCTYPE.test(html) ? html : `<!doctype html>${html}`);
  return { html: whole.replace(UP_TO_HEAD, (start) => start + head), language };
}
